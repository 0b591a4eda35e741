import { describe, expect, test } from '@jest/globals';
import { pattern } from '../../src/text/regex/pattern.js';

const groups = (source: string, text: string, multiline = true) =>
  pattern(source, multiline)
    .all(text)
    .map((match) => (match.groups.length > 0 ? match.groups.map((group) => group?.text ?? null) : match.text));

describe("a regex has Python's meaning", () => {
  test.each([
    ['(?P<n>a)(?P=n)', 'aa', [['a']]],
    ['(?<n>a)\\k<n>', 'aa', [['a']]],
    ['\\Aa|b\\Z', 'a\nab\nb\n', ['a']],
    ['^a$', 'a\u2028a\na', ['a']],
    ['a.b', 'a\u2028b a\nb', ['a\u2028b']],
    ['(?s)a.b', 'a\nb', ['a\nb']],
    ['\\w+', 'Zürich_1 город', ['Zürich_1', 'город']],
    ['(?a)\\w+', 'Zürich', ['Z', 'rich']],
    ['\\d+', '12 ٣٤', ['12', '٣٤']],
    ['\\brich\\b', 'Zürich rich', ['rich']],
    ['\\s', '\x1c\ufeff\xa0', ['\x1c', '\xa0']],
    ['[^\\W\\d]+', 'é1ж', ['é', 'ж']],
    ['[\\s\\S]+', 'a\nб', ['a\nб']],
    ['\\"\\-\\#\\ ', '"-# ', ['"-# ']],
    ['a{,2}b{1}c{', 'aabc{', ['aabc{']],
    ['[]a]+[^]]', ']a]x', [']a]x']],
    ['(?i)straße', 'STRAßE', ['STRAßE']],
    ['a(?i:b)c', 'aBc ABc', ['aBc']],
    ['(?i)(a)\\1', 'aA', [['a']]],
    ['(?x) a  b # comment\n [ ]c', 'ab c', ['ab c']],
    ['(?>a+)a|a++b', 'aaa aab', ['aab']],
    ['(")?x\\1', 'x "x"', [['"']]],
    ['x(a*)?', 'x', [['']]],
    ['|a', 'a', ['', 'a', '']],
    ['.', '😀', ['😀']],
    ['\\101\\x42\\u0043\\0', 'ABC\0', ['ABC\0']],
  ])('%s', (source, text, expected) => expect(groups(source, text)).toEqual(expected));

  test('without the multiline flag, $ still matches before a final line end', () => {
    expect(groups('^a$', 'a\n', false)).toEqual(['a']);
    expect(groups('^a$', 'a\na', false)).toEqual([]);
  });
});

test.each([
  ['(a)?(?(1)b|c)', 'conditional group'],
  ['\\N{DASH}', 'named character'],
  ['\\p{L}', 'bad escape \\p'],
  ['(?:(a)|b)+', 'repeated group'],
  ['a(?i)', 'global flags'],
  ['(a', 'missing )'],
  ['[a', 'unterminated character set'],
  ['[z-a]', 'bad character range'],
  ['*a', 'nothing to repeat'],
  ['\\2(a)', 'invalid group reference'],
  ['('.repeat(300), 'nested over the limit'],
])('%s is refused by name', (source, cause) => expect(() => pattern(source).verify()).toThrow(cause));
