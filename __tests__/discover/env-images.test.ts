import { describe, expect, test } from '@jest/globals';
import { told } from './support.js';

const CODE = {
  'go.mod': 'module x\n',
  'main.go':
    'package main\nimport "os"\nvar a, b, c = os.Getenv("SHOP_PORT"), os.Getenv("SHOP_DATA"), os.Getenv("SHOP_LOG")\n',
};
const NAMES = ['SHOP_PORT', 'SHOP_DATA', 'SHOP_LOG'];
const compose = (image: string) => `services:\n  a:\n    image: ${image}\n    environment: [${NAMES}]\n`;
const deployment = `apiVersion: apps/v1
kind: Deployment
spec:
  template:
    spec:
      containers:
        - { name: shop, image: acme/shop, env: [${NAMES.map((name) => `{ name: ${name}, value: x }`)}] }
`;

test.each([
  ["a service that runs the project's image", 'compose.yml', compose('acme/redis-shop:1'), 1],
  ['a Dockerfile', 'Dockerfile', 'FROM a\nENV DEBIAN_FRONTEND=x SHOP_PORT=1 WEB_ROOT=/d\n', 1],
  ['a container', 'deploy/shop.yaml', deployment, 1],
  [
    'a ConfigMap',
    'deploy/env.yaml',
    `apiVersion: v1\nkind: ConfigMap\ndata: { ${NAMES.map((name) => `${name}: x`)} }\n`,
    1,
  ],
  ['a database, whose variables are its own', 'compose.yml', compose('docker.io/postgres:16-alpine'), 0],
])('a renamed variable and %s', async (_, path, text, warnings) => {
  const all = await told({ ...CODE, [path]: text }, { 'main.go': ['SHOP_PORT', 'SHOP_HTTP_PORT'] });
  expect(all).toEqual(Array(warnings).fill(expect.stringMatching(/^warning: .* still sets "SHOP_PORT"/)));
});

describe('a variable that a helper reads', () => {
  const files = {
    'pyproject.toml': '',
    'settings.py': "HOST = setting('PGHOST', default='localhost')\n",
    'compose.yml': 'services:\n  a:\n    image: acme/shop\n    environment:\n      PGHOST: db\n',
  };
  const [inCode, inList] = [{ 'settings.py': ['PGHOST', 'DB_HOST'] }, { 'compose.yml': ['PGHOST', 'DB_HOST'] }];

  test('is left behind where it is not renamed', async () => {
    expect(await told(files, inCode)).toEqual([expect.stringMatching(/^warning: settings.py:1 .* in compose.yml:5/)]);
    expect(await told(files, inList)).toEqual([expect.stringMatching(/^warning: compose.yml:5 .* in settings.py:1/)]);
  });

  test('may be renamed in both, or in a list if a script takes the new name', async () => {
    expect(await told(files, { ...inCode, ...inList })).toEqual([]);
    expect(await told({ ...files, 'start.sh': 'export PGHOST=$DB_HOST' }, inList)).toEqual([]);
  });
});
