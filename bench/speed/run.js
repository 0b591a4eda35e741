// Times the bundle on generated repositories, each against a baseline that is measured in the same run.
// Usage: npm run bench -- [--only TEXT] [--runs N] [--seed N] [--keep DIR] [--woodpecker CLONE] [--clones DIR] [--onyx CLONE] [--ast-grep PROGRAM]
import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { APPLICATIONS } from './applications.js';
import { copyRepository, measure, resetRepository, writeRepository } from './measure.js';
import { crowded, product, services, unmapped } from './repositories.js';

const names = ['only', 'runs', 'seed', 'keep', 'woodpecker', 'clones', 'onyx', 'ast-grep'];
const { values } = parseArgs({ options: Object.fromEntries(names.map((name) => [name, { type: 'string' }])) });
const { only = '', runs = 9, seed = 1 } = values;
const cli = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const scratch = values.keep ? resolve(values.keep) : mkdtempSync(join(tmpdir(), 'crossweft-bench-'));
const cache = join(scratch, 'cache');
const nodeStart = { args: ['-e', '0'] };

const full = { args: ['check'], expect: /RESULT: PASS/ };
const changed = { args: ['check', '--changed', 'HEAD'], expect: /changed-only: [1-9]/ };
const postEdit = { args: ['hook', 'claude-code', 'post-edit'], expect: /additionalContext/ };
const since = { args: ['discover', '--since', 'HEAD'] };
const allChanged = [{ name: '--since with every file changed, cold', ...since, cold: true, editsAll: true }];
const routeRows = [
  { name: 'full check, cold', ...full, cold: true, target: 40 },
  { name: '--changed on a client file', ...changed, edit: 'client', target: 8 },
  { name: '--changed on a router file', ...changed, edit: 'router', target: 8 },
];

const SUITES = [
  {
    name: 'regexes',
    make: product,
    rows: [
      { name: 'full check', ...full, target: 6 },
      { name: 'full check, cold', ...full, cold: true },
      { name: 'hook post-edit', ...postEdit, edit: 'source', target: 4 },
      { name: '--changed after one edit', ...changed, edit: 'source', target: 5 },
    ],
  },
  {
    name: 'selectors',
    make: (from, options) => product(from, { ...options, selectors: true }),
    rows: [
      { name: 'full check, cold', ...full, cold: true, target: 35 },
      { name: 'full check', ...full, target: 7 },
    ],
  },
  { name: 'calls', make: services, rows: routeRows },
  { name: 'one calls guard', make: (from, options) => services(from, { ...options, oneGuard: true }), rows: routeRows },
  { name: 'route_scan', make: (from, options) => services(from, { ...options, routeScan: true }), rows: routeRows },
  {
    name: 'no map, types',
    make: (from, options) => unmapped(product(from, { ...options, selectors: true })),
    rows: allChanged,
  },
  { name: 'no map, calls', make: (from, options) => unmapped(services(from, options)), rows: allChanged },
  { name: 'crowded', make: crowded, scales: [1], rows: [{ name: 'full check', ...full, target: 12 }] },
];

function printRow(name, { ms, baselineMs, megabytes }, target, growth = '') {
  const ratio = ms / baselineMs;
  const against = target ? `${ratio <= target ? 'within' : 'OVER'} ${target} ×` : growth;
  const times = `${ms.toFixed(0)} / ${baselineMs.toFixed(0)} ms`;
  console.log(`| ${name} | ${ratio.toFixed(1)} × | ${times} | ${megabytes.toFixed(0)} MB | ${against} |`);
}

/** Before each run one file gets a new edit, which no earlier run can have cached. It stays uncommitted. */
function measureRow(row, root, edited, count) {
  const file = edited && join(root, edited);
  const before = file && readFileSync(file);
  const text = row.replace ? String(before).replace(...row.replace) : before;
  const prepare = file && (() => writeFileSync(file, `${text}// ${randomUUID()}\n`));
  const input = JSON.stringify({ session_id: 'bench', cwd: root, tool_name: 'Edit', tool_input: { file_path: file } });
  try {
    return measure(
      { ...row, args: [cli, ...row.args], cwd: root, input, cache, prepare },
      row.baseline ?? nodeStart,
      count,
    );
  } finally {
    if (file) writeFileSync(file, before);
  }
}

function runSuite({ name, make, rows, scales = [1, 10] }) {
  const small = new Map();
  for (const scale of scales) {
    const wanted = rows.filter((row) => new RegExp(only).test(`${name} × ${scale}: ${row.name}`));
    if (wanted.length === 0) continue;
    const root = join(scratch, `${name}-${scale}`);
    const { files, edit } = make(Number(seed), { scale });
    if (!existsSync(root)) writeRepository(root, files);
    for (const row of wanted) {
      for (const path of row.editsAll ? Object.keys(files) : []) appendFileSync(join(root, path), '\n');
      const result = measureRow(row, root, edit?.[row.edit], scale === 1 ? Number(runs) : Math.min(Number(runs), 3));
      if (row.editsAll) resetRepository(root);
      const base = small.get(row);
      small.set(row, result);
      const grown = (key) => (result[key] / base[key]).toFixed(1);
      const growth = base && `${grown('ms')} × the time, ${grown('megabytes')} × the memory`;
      printRow(`${name} × ${scale}: ${row.name}`, result, scale === 1 && row.target, growth);
    }
  }
}

/** Parses a server's sources and a client's, and lists the types of each. */
function astGrepIn(cwd, { language, kind }) {
  const rules = [
    `{id: types, language: ${language}, rule: {kind: ${kind}}}`,
    '{id: interfaces, language: TypeScript, rule: {kind: interface_declaration}}',
  ];
  const args = ['scan', '-j1', '--json=stream', '--inline-rules', rules.join('\n---\n')];
  return { program: values['ast-grep'] ?? 'ast-grep', args, cwd, expect: /"types"/ };
}

function runDiscovery(cwd) {
  const astGrep = astGrepIn(cwd, APPLICATIONS.woodpecker.types);
  for (const cold of [true, false]) {
    const result = measure({ args: [cli, 'discover', '--json'], cwd, cache, cold, expect: /"guard"/ }, astGrep, 5);
    printRow(`discover, ${cold ? 'cold' : 'warm'}, against ast-grep -j1`, result, cold ? 3 : 0.6);
  }
}

/** The edits are made in a copy of the clone. */
function runApplication(name, { types, route, client }) {
  const clone = resolve(values.clones, name);
  const root = join(scratch, name);
  const broken = { ...since, edit: route.path, replace: route.rename, exits: 1, expect: new RegExp(route.rename[0]) };
  const rows = [
    {
      name: '--since after a break, cold, against ast-grep -j1',
      ...broken,
      cold: true,
      baseline: astGrepIn(root, types),
      target: 8,
    },
    { name: '--since after a break', ...broken, target: 20 },
    { name: '--since after a break in the client', ...broken, edit: client, expect: /1 warning/, target: 20 },
    { name: '--since after an edit of prose, cold', ...since, edit: 'README.md', cold: true, target: 8 },
  ];
  for (const row of rows.filter((each) => new RegExp(only).test(`${name}: ${each.name}`))) {
    if (!existsSync(root)) copyRepository(clone, root);
    printRow(`${name}: ${row.name}`, measureRow(row, root, row.edit, 3), row.target);
  }
}

/** Each run of `--write` starts with no map, and `check` reads the one that the last of them wrote. */
function runLarge(clone) {
  const root = join(scratch, 'onyx');
  if (!existsSync(root)) copyRepository(clone, root);
  const rows = [
    { name: '--write', args: ['discover', '--write', '--owner', 'bench'], prepare: () => resetRepository(root) },
    { name: 'check', ...full },
  ];
  for (const row of rows) {
    const result = measure({ ...row, args: [cli, ...row.args], cwd: root, cache, cold: true }, nodeStart, 1);
    const isWithin = result.ms <= 49_000 && result.megabytes < 1500;
    printRow(`onyx: ${row.name}, cold`, result, undefined, `${isWithin ? 'within' : 'OVER'} 49 s and 1,500 MB`);
  }
}

console.log(
  `Node ${process.version}, ${availableParallelism()} cores, seed ${seed}. The targets are set for Node 24.\n`,
);
console.log('| Work | Ratio to `node -e 0` | Medians | Peak memory | Target |\n|---|---|---|---|---|');
try {
  SUITES.forEach(runSuite);
  if (values.woodpecker) runDiscovery(values.woodpecker);
  else console.log('\nFor the rows of `discover`, pass --woodpecker with a clone of woodpecker-ci/woodpecker.');
  for (const [name, application] of values.clones ? Object.entries(APPLICATIONS) : [])
    runApplication(name, application);
  if (values.onyx) runLarge(resolve(values.onyx));
} finally {
  if (!values.keep) rmSync(scratch, { recursive: true, force: true });
}
