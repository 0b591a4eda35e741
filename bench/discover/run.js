// Measures discovery against a labelled corpus. See docs/discover.md.
// Usage: node bench/discover/run.js <seams.json> <drift-bugs.json> <folder of clones named owner+name> [measure...]
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { atCommit } from './clones.js';
import { isMeasured, isSeam, namesBug, sample } from './labels.js';

const COMMITS = 300;
const SAMPLE = 20;
const MEASURES = { seams, write, bugs, history };

const [seamsFile, bugsFile, folder, ...asked] = process.argv.slice(2);
if (!folder || asked.some((name) => !Object.hasOwn(MEASURES, name))) {
  console.error(`usage: run.js <seams.json> <drift-bugs.json> <clones> [${Object.keys(MEASURES).join('|')} ...]`);
  process.exit(2);
}
const clones = resolve(folder);
const casesOf = (file) => JSON.parse(readFileSync(file, 'utf8')).cases;
const labels = casesOf(seamsFile);
const repos = [...new Map(labels.map(({ repo, commit }) => [repo, commit]))];
const percent = (part, whole) => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;

for (const name of asked.length > 0 ? asked : Object.keys(MEASURES)) MEASURES[name]();

function seams() {
  const found = repos.flatMap(([repo, commit]) => {
    const all = atCommit(clones, repo, commit, (cli) => cli('discover').seams);
    return labels.filter((label) => label.repo === repo && all.some((seam) => isSeam(seam, label)));
  });
  const show = (what, { id, kind, a_symbol, b_symbol }) =>
    console.log(`  ${what}: ${id} ${kind} ${a_symbol} ~ ${b_symbol}`);
  const measured = labels.filter(isMeasured);
  const lookAlikes = labels.filter(({ is_seam }) => !is_seam);
  const others = labels.filter((label) => label.is_seam && !isMeasured(label));
  const among = (some) => percent(some.filter((label) => found.includes(label)).length, some.length);
  console.log(`Listed seams found: ${among(measured)}; of the other kinds: ${among(others)}`);
  for (const label of [...measured, ...others]) if (!found.includes(label)) show('missed', label);
  console.log(`Look-alikes proposed: ${among(lookAlikes)}`);
  for (const label of lookAlikes) if (found.includes(label)) show('proposed', label);
}

function write() {
  for (const [repo, commit] of repos) {
    const [written, checked] = atCommit(clones, repo, commit, (cli) => [cli('discover', '--write'), cli('check')]);
    const seconds = (written.seconds + checked.seconds).toFixed(1);
    const counts = `${written.seams.length} guards, ${written.findings.length} findings`;
    console.log(`${repo}: wrote ${counts}; check: ${checked.result}; ${seconds} s for both. To read:`);
    for (const { kind, sides } of sample(written.seams, SAMPLE)) {
      const ends = kind === 'value' ? sides : [sides[0], sides.at(-1)];
      console.log(`  ${kind} ${ends.map(({ path, symbol }) => `${path} ${symbol}`).join(' ~ ')}`);
    }
  }
}

function bugs() {
  const all = casesOf(bugsFile);
  const isWarned = (bug) =>
    atCommit(clones, bug.repo, bug.introduced_commit, (cli) => cli('discover', '--since', 'HEAD^').drift).some(
      ({ level, sides, members }) => level === 'warning' && namesBug(bug, sides, members),
    );
  const isSuspect = (bug) =>
    atCommit(clones, bug.repo, bug.parent_commit, (cli) => cli('discover').seams).some(({ sides, differences }) => {
      const suspects = differences.filter(({ suspect }) => suspect).map(({ member }) => member);
      return namesBug(bug, sides, suspects);
    });
  const named = all.filter((bug) => {
    const ways = [bug.introduced_commit && isWarned(bug) && 'warning', isSuspect(bug) && 'suspect'].filter(Boolean);
    console.log(`  ${bug.id} ${bug.kind}: ${ways.join(' and ') || 'missed'}`);
    return ways.length > 0;
  });
  console.log(`Drift bugs named: ${percent(named.length, all.length)}`);
}

function history() {
  let [warned, replayed] = [0, 0];
  for (const [repo, commit] of repos) {
    const { commits, drift, seconds } = atCommit(clones, repo, commit, (cli) =>
      cli('discover', '--history', String(COMMITS)),
    );
    const warnings = drift.filter(({ level }) => level === 'warning');
    const { size } = new Set(warnings.map((warning) => warning.commit));
    console.log(`${repo}: ${percent(size, commits)} commits with a warning, in ${seconds.toFixed(0)} s`);
    for (const warning of warnings) console.log(`  ${warning.commit.slice(0, 9)} ${warning.message}`);
    warned += size;
    replayed += commits;
  }
  console.log(`Commits with any warning: ${percent(warned, replayed)}`);
}
