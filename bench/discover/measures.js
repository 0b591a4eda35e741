// Each measure plays its cases on the checkouts that `bench` gives it, and prints what it found.
import { isMeasured, isSeam, namesBug, rounds, sample } from './labels.js';
import { replay } from './replay.js';

const CONFIDENT = 0.8;
const SAMPLE = 20;

const share = (part, whole) => `${part} of ${whole}${whole > 0 ? ` (${((100 * part) / whole).toFixed(1)}%)` : ''}`;
const warningsOf = ({ drift }) => drift.filter(({ level }) => level === 'warning');

function groups(items, key) {
  return [...new Set(items.map(key))].map((name) => [name, items.filter((item) => key(item) === name)]);
}

/** The cases of each repository, with its checkout at their commit. */
function* checkedOut(bench, cases) {
  for (const [repo, own] of groups(cases, (each) => each.repo)) yield [bench.checkout(repo).moveTo(own[0].commit), own];
}

/** `reported` gives the warnings or problems of the edited checkout. */
function playPlanted(bench, labels, title, prepare, reported) {
  const played = [];
  for (const [checkout, cases] of checkedOut(bench, bench.cases(labels))) {
    prepare(checkout);
    for (const planted of cases) {
      const { id, breaks, edits, left_behind: leftBehind } = planted;
      const found = checkout.withEdits(edits, () => reported(checkout));
      const namesOtherSide = found.some(({ sides }) => sides.some(({ path }) => leftBehind.includes(path)));
      const counts = breaks ? namesOtherSide : found.length > 0;
      const miss = found.length > 0 ? 'missed, but warned of another file' : 'missed';
      console.log(`  ${id}: ${breaks ? (counts ? 'caught' : miss) : counts ? 'FALSE WARNING' : 'quiet'}`);
      bench.show(found);
      played.push({ ...planted, counts });
    }
  }
  const tally = (some) => share(some.filter(({ counts }) => counts).length, some.length);
  for (const [breaks, all] of groups(played, (each) => each.breaks)) {
    console.log(`${breaks ? 'One-sided changes caught' : 'Innocent changes warned of'} ${title}: ${tally(all)}`);
    for (const [kind, some] of groups(all, (each) => each.kind)) console.log(`  ${kind}: ${tally(some)}`);
  }
}

const sinceHead = (checkout) => warningsOf(checkout.run('discover', '--since', 'HEAD'));

function planted(bench) {
  playPlanted(bench, 'planted', 'with no map', () => {}, sinceHead);
}

function contact(bench) {
  for (const round of rounds()) playPlanted(bench, round, `in ${round}`, () => {}, sinceHead);
}

function mapped(bench) {
  let hasMap;
  const write = (checkout) => (hasMap = checkout.run('discover', '--write').seams.length > 0);
  playPlanted(bench, 'planted', 'with the written map', write, (checkout) => (hasMap ? checkout.run('check').new : []));
}

function bugs(bench) {
  const isWarned = (bug) => {
    const checkout = bench.checkout(bug.repo).moveTo(bug.introduced_commit);
    const warnings = warningsOf(checkout.run('discover', '--since', 'HEAD^'));
    bench.show(warnings);
    // The file may have had another name then.
    const then = { ...bug, a_path: bug.first_a_path ?? bug.a_path };
    return warnings.some(({ sides, members }) => namesBug(then, sides, members));
  };
  const isSuspect = (bug) => {
    const { seams } = bench.checkout(bug.repo).moveTo(bug.parent_commit).run('discover');
    return seams.some(({ confidence, sides, differences }) => {
      const suspects = differences.filter(({ suspect }) => suspect).map(({ member }) => member);
      return confidence >= CONFIDENT && namesBug(bug, sides, suspects);
    });
  };
  for (const name of ['drift-bugs', 'sampled-bugs']) {
    const all = bench.cases(name);
    const named = all.filter((bug) => {
      const way = (bug.introduced_commit && isWarned(bug) && 'warning') || (isSuspect(bug) && 'suspect');
      console.log(`  ${bug.id} ${bug.kind}: ${way || 'missed'}`);
      return way;
    });
    console.log(`Shipped bugs named, of ${name}.json: ${share(named.length, all.length)}`);
    const [seen, plain] = [named, all].map((some) => some.filter((bug) => bug.static === 'yes').length);
    if (plain > 0) console.log(`  of those that a reader of both sides sees: ${share(seen, plain)}`);
  }
}

function seams(bench) {
  const labels = bench.cases('seams');
  const found = [];
  for (const [checkout, own] of checkedOut(bench, labels)) {
    const listed = checkout.run('discover').seams;
    found.push(...own.filter((label) => listed.some((seam) => isSeam(seam, label))));
  }
  const show = (what, { id, kind, a_symbol, b_symbol }) =>
    console.log(`  ${what}: ${id} ${kind} ${a_symbol} ~ ${b_symbol}`);
  const measured = labels.filter(isMeasured);
  const lookAlikes = labels.filter(({ is_seam }) => !is_seam);
  const others = labels.filter((label) => label.is_seam && !isMeasured(label));
  const among = (some) => share(some.filter((label) => found.includes(label)).length, some.length);
  console.log(`Listed seams found: ${among(measured)}; of the other kinds: ${among(others)}`);
  for (const label of [...measured, ...others]) if (!found.includes(label)) show('missed', label);
  console.log(`Look-alikes proposed: ${among(lookAlikes)}`);
  for (const label of lookAlikes) if (found.includes(label)) show('proposed', label);
}

function write(bench) {
  for (const [checkout] of checkedOut(bench, bench.cases('seams', 'planted'))) {
    const [written, checked] = [checkout.run('discover', '--write'), checkout.run('check')];
    const seconds = (written.seconds + checked.seconds).toFixed(1);
    const counts = `${written.seams.length} guards, ${written.findings.length} findings`;
    console.log(`${checkout.repo}: wrote ${counts}; check: ${checked.result}; ${seconds} s for both. To read:`);
    for (const { kind, sides } of sample(written.seams, SAMPLE)) {
      const ends = kind === 'value' ? sides : [sides[0], sides.at(-1)];
      console.log(`  ${kind} ${ends.map(({ path, symbol }) => `${path} ${symbol}`).join(' ~ ')}`);
    }
  }
}

function history(bench) {
  let [warned, replayed] = [0, 0];
  for (const [checkout] of checkedOut(bench, bench.cases('seams', 'planted'))) {
    const past = checkout.run('discover', '--history', bench.commits);
    const warnings = warningsOf(past);
    const { size } = new Set(warnings.map(({ commit }) => commit));
    console.log(`${checkout.repo}: ${share(size, past.commits)} commits warned of, in ${past.seconds.toFixed(0)} s`);
    bench.show(warnings);
    warned += size;
    replayed += past.commits;
  }
  console.log(`Commits with any warning: ${share(warned, replayed)}`);
}

function replayed(bench) {
  for (const [checkout] of checkedOut(bench, bench.cases('seams', 'planted'))) {
    const counts = Object.entries(replay(checkout, bench)).map(([end, count]) => `${end}: ${count}`);
    console.log(`${checkout.repo}: ${counts.join(', ')}`);
  }
}

export const MEASURES = { planted, contact, mapped, bugs, seams, write, history, replay: replayed };
