// A constant has exactly one source in each program. A join watches the definition of the API version;
// a second copy of its value somewhere else would drift unseen.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';

const CONSTANTS = [
  { name: 'APIVersion', folder: 'server', extension: '.go' },
  { name: 'API_VERSION', folder: 'web/src', extension: '.ts' },
];

/** `files` maps a path to its text. */
function problemsOf(name, files) {
  const lines = Object.entries(files).flatMap(([path, text]) =>
    text.split('\n').map((line, index) => ({ at: `${path}:${index + 1}`, line })),
  );
  const definition = new RegExp(`\\b${name}\\s*=\\s*["'\`]([^"'\`]+)`);
  const sources = lines.filter(({ line }) => definition.test(line));
  if (sources.length !== 1) return [`${name} is defined ${sources.length} times: ${sources.map(({ at }) => at)}`];
  const [source] = sources;
  const [, value] = definition.exec(source.line);
  const copies = lines.filter((each) => each !== source && [...'"\'`'].some((q) => each.line.includes(q + value + q)));
  return copies.map(({ at }) => `${at} repeats "${value}"; use ${name} from ${source.at}`);
}

function selfTest() {
  const source = { 'a.ts': 'const V = "1.0";' };
  const planted = [{ ...source, 'b.ts': "send('1.0');" }, { ...source, 'b.ts': 'const V = "2.0";' }, { 'a.ts': '' }];
  assert.deepEqual(problemsOf('V', { ...source, 'b.ts': 'send(V);' }), []);
  for (const files of planted) assert.equal(problemsOf('V', files).length, 1);
  console.log(`SELF-TEST: checks=${planted.length}`);
}

function validate() {
  let scanned = 0;
  for (const { name, folder, extension } of CONSTANTS) {
    const names = readdirSync(folder, { recursive: true }).filter((each) => each.endsWith(extension));
    const paths = names.map((each) => `${folder}/${each}`);
    scanned += paths.length;
    for (const problem of problemsOf(name, Object.fromEntries(paths.map((path) => [path, readFileSync(path, 'utf8')])))) {
      console.log(problem);
      process.exitCode = 1;
    }
  }
  console.log(`SCANNED: files=${scanned} items=${CONSTANTS.length}`);
}

if (process.argv.includes('--self-test')) selfTest();
else validate();
