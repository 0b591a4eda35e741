import { expect, test } from '@jest/globals';
import { mapped, Repo } from '../support/repo.js';

const FILLER =
  'func total(prices []int) (sum int) {\n\tfor _, price := range prices {\n\t\tsum += price\n\t}\n\treturn\n}\n';
const numbers = Array.from({ length: 160 }, (_, index) => index);

test('with enough files for more threads, each file keeps its own facts and its own fault', () => {
  const joins = numbers.map((n) => ({
    id: `j${n}`,
    points: [
      { path: `go/${n}.go`, const: 'Limit' },
      { path: 'limits.json', pointer: `/${n}` },
    ],
  }));
  const deep = {
    id: 'deep',
    points: [
      { path: 'limits.json', pointer: '/0' },
      { path: 'z.json', pointer: '/0' },
    ],
  };
  const sources = numbers.map((n) => [`go/${n}.go`, `package shop\n\nconst Limit = ${n}\n${FILLER.repeat(60)}`]);
  const limits = numbers.map((n) => (n % 50 === 9 ? -1 : n));
  const files = { ...Object.fromEntries(sources), 'limits.json': limits, 'z.json': '['.repeat(300) };
  const result = new Repo()
    .write({ ...mapped({ joins: [...joins, deep] }), ...files })
    .cli('check', '--json')
    .json();
  expect(result.new.map(({ guard }) => guard)).toEqual(['join:j9', 'join:j59', 'join:j109', 'join:j159']);
  expect(result.errors).toEqual([expect.stringMatching(/^z\.json.*200/)]);
});
