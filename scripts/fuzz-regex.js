// Compares both forms of the regex translator with Python's own `re` (3.11 or later) on random patterns and texts.
// Usage: npm run fuzz -- [patterns] [seed]
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import ncc from '@vercel/ncc';
import fc from 'fast-check';
import { project } from './runtime-files.js';

const [count = 20_000, seed = 1] = process.argv.slice(2).map(Number);

const ORACLE = `
import json, re, sys, warnings
warnings.simplefilter("ignore")
for line in sys.stdin.buffer:
    source, multiline, texts = json.loads(line)
    try:
        regex = re.compile(source, re.M if multiline else 0)
        found = [[[m.start(), m.group(), *m.groups()] for m in regex.finditer(text)] for text in texts]
    except re.error as error:
        found = str(error)
    except SystemError:  # a fault of Python's own, with groups in possessive repeats
        found = None
    print(json.dumps(found))
`;

const spaced = (text) => fc.constantFrom(...text.split(' '));
const joined = (part, options) => fc.array(part, options).map((parts) => parts.join(''));
const glued = (...parts) => fc.tuple(...parts).map((each) => each.join(''));

const literal = fc.oneof(spaced('a b A k s 1 _ - " é Ж ж ß ſ İ 😀 { } ] , #'), fc.constant(' '));
const escape = spaced(String.raw`\w \W \d \D \s \S \n \t \. \- \" \x61 \u00e9 \141 \0 \\`);
const member = fc.oneof(literal, escape, spaced(String.raw`a-c A-Z 0-9 а-я ^ \b \]`));
const set = glued(fc.constantFrom('[', '[^'), joined(member, { minLength: 1, maxLength: 3 }), fc.constant(']'));
const position = spaced(String.raw`^ $ \A \Z \b \B`);
const repeat = fc.oneof(fc.constant(''), glued(spaced('* + ? {2} {1,2} {,2} {1,}'), fc.constantFrom('', '', '?', '+')));
const opener = spaced('( ( ( (?: (?: (?P<n> (?= (?! (?<= (?<! (?> (?i: (?-i: (?s: (?-m: (?x:');
const { choice } = fc.letrec((tie) => ({
  atom: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(literal, literal, escape, set, fc.constant('.'), spaced(String.raw`a b \1 (?P=n) (?#c)`)),
    glued(opener, tie('choice'), fc.constant(')')),
  ),
  sequence: joined(fc.oneof({ weight: 6, arbitrary: glued(tie('atom'), repeat) }, position), { maxLength: 3 }),
  choice: fc.oneof(
    { weight: 3, arbitrary: tie('sequence') },
    glued(tie('sequence'), fc.constant('|'), tie('sequence')),
  ),
}));
const flags = fc.constantFrom('', '', '', '(?i)', '(?s)', '(?x)', '(?a)', '(?ai)');
const textOf = (characters) => joined(fc.constantFrom(...characters), { maxLength: 8 });
const ASCII = 'aaabbAkKsSi1_- \n\t".\\{\x1c';
const texts = fc.tuple(
  ...[ASCII, `${ASCII}éÉЖжßſKİı٣²😀\u2028\xa0\ufeff\u0301`].flatMap((each) => Array(3).fill(textOf(each))),
);

const cases = fc.sample(fc.tuple(glued(flags, choice), fc.boolean(), texts), { numRuns: count, seed });
const input = cases.map((each) => JSON.stringify(each)).join('\n');
const answers = execFileSync('python3', ['-c', ORACLE], { input, encoding: 'utf8', maxBuffer: 1 << 30 }).split('\n');

const { code } = await ncc(join(project, 'src/text/regex/pattern.ts'), {
  cache: false,
  transpileOnly: true,
  quiet: true,
});
const { alphabetOf, pattern, RegexError } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

/** What became of one pattern: a word for the tally, or a difference. */
function judge([source, multiline, samples], expected) {
  if (expected === null) return 'Python failed';
  try {
    pattern(source, multiline).verify();
  } catch (error) {
    if (!(error instanceof RegexError)) throw error;
    if (typeof expected === 'string') return 'refused by both';
    return /not supported|supported only/.test(error.message) ? 'refused by name' : { source, error: error.message };
  }
  if (typeof expected === 'string') return /look-?behind/.test(expected) ? 'a wider lookbehind' : { source, expected };
  for (const [index, text] of samples.entries()) {
    for (const alphabet of [alphabetOf(text), 'unicode']) {
      const found = pattern(source, multiline)
        .all(text, alphabet)
        .map((match) => [
          [...text.slice(0, match.start)].length,
          match.text,
          ...match.groups.map((each) => each?.text),
        ]);
      if (JSON.stringify(found) !== JSON.stringify(expected[index])) {
        return { source, multiline, text, alphabet, found, expected: expected[index] };
      }
    }
  }
  return 'the same matches';
}

const tally = { differences: 0 };
const differences = [];
for (const [index, each] of cases.entries()) {
  const outcome = judge(each, JSON.parse(answers[index]));
  if (typeof outcome === 'string') tally[outcome] = (tally[outcome] ?? 0) + 1;
  else tally.differences = differences.push(outcome);
}
for (const each of differences.sort((a, b) => a.source.length - b.source.length).slice(0, 20))
  console.log(JSON.stringify(each));
console.log(tally);
process.exitCode = differences.length > 0 ? 1 : 0;
