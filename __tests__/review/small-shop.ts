// One guard of each kind, by regex alone, so that a run of the bundle is quick.
import { fingerprint } from '../../src/extract/regions.js';
import { mapped, Repo } from '../support/repo.js';

const [SERVER, CLIENT] = ['server/main.go', 'web/src/api.ts'];
const ROUNDING = {
  'server/pricing.go': '\ttax := math.Round(net * 0.19)\n\treturn net + tax',
  'web/src/pricing.ts': '  const tax = Math.round(net * 0.19);\n  return net + tax;',
};
const contract = { enforcement: 'duplicated' };

const map = {
  blocks: Object.entries({ api: 'server', web: 'web', env: '.env.example' }).map(([id, path]) => ({
    id,
    code: [path],
  })),
  links: [
    { id: 'web-orders', from: 'web', to: 'api', contract },
    { id: 'env-api', from: 'env', to: 'api', contract },
  ],
  joins: [
    {
      id: 'api-version',
      link: 'web-orders',
      points: [
        { path: SERVER, regex: 'APIVersion = "(.*)"' },
        { path: CLIENT, regex: "API_VERSION = '(.*)'" },
      ],
    },
  ],
  sets: [
    {
      id: 'order-fields',
      link: 'web-orders',
      left: { paths: [SERVER], regex: 'json:"(\\w+)' },
      right: { paths: [CLIENT], regex: '^  (\\w+):' },
    },
    {
      id: 'env-vars',
      link: 'env-api',
      left: { paths: [SERVER], regex: 'Getenv\\("(\\w+)' },
      right: { paths: ['.env.example'], regex: '^(\\w+)=' },
    },
  ],
  pairs: [{ id: 'price-rounding', link: 'web-orders', regions: Object.keys(ROUNDING).map((path) => ({ path })) }],
};

const eachRegion = (make: (text: string) => string) =>
  Object.fromEntries(Object.entries(ROUNDING).map(([path, text]) => [path, make(text)]));

export const smallShop = () =>
  Repo.with({
    ...mapped(map),
    ...eachRegion((text) => `// crossweft:begin price-rounding\n${text}\n// crossweft:end price-rounding\n`),
    'seams/pairs.lock.json': {
      schema: 'crossweft.lock.v1',
      pairs: { 'price-rounding': { attested_on: '2026-09-01', reason: 'Half up.', regions: eachRegion(fingerprint) } },
    },
    '.env.example': 'LISTEN=:8080\n',
    [SERVER]: `package main

const APIVersion = "2026-09-01"

var listen = os.Getenv("LISTEN")

type Order struct {
\tID string \`json:"id"\`
\tEmail string \`json:"email"\`
}
`,
    [CLIENT]: `// The client.

export const API_VERSION = '2026-09-01';

export interface Order {
  id: string;
  email: string;
}
`,
  });
