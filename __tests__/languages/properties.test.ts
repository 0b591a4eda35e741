// Layout and comments never change what a selector gives; a change to the members always does.
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { selected } from '../support/select.js';

// A space stands for any layout and comments; `¶` for a place where the language needs a line break.
const LANGUAGES = {
  'A.java': {
    type: (fields) => `class T { ${fields.join(' ')} }`,
    field: (name, wire) => `@JsonProperty ( "${wire}" ) private List < String > ${name} ;`,
    enum: (names) => `enum E { ${names.join(' , ')} }`,
    constant: 'class K { static final long A = 1L << 40 , X = A + 2 ; }',
  },
  'A.kt': {
    type: (fields) => `@Serializable data class~T( ${fields.join(' , ')} )`,
    field: (name, wire) => `@SerialName( "${wire}" ) val~${name}: List<String>`,
    enum: (names) => `enum class~E { ${names.join(' , ')} }`,
    constant: 'object~K { const val~A~= 1L~shl 40¶const val~X~= A~+ 2 }',
  },
  'A.cs': {
    type: (fields) => `class T { ${fields.join(' ')} }`,
    field: (name, wire) => `[ JsonPropertyName ( "${wire}" ) ] public List < string > ${name} { get ; set ; }`,
    enum: (names) => `enum E { ${names.join(' , ')} }`,
    constant: 'class K { const long A = 1L << 40 , X = K . A + 2 ; }',
  },
  'a.c': {
    type: (fields) => `typedef struct { ${fields.join(' ')} } T ;`,
    field: (_, wire) => `const char * ${wire} ;`,
    enum: (names) => `enum E { ${names.join(' , ')} } ;`,
    constant: '#define~A~(UINT64_C(1)~<<~40)¶static const long X = A + 2 ;',
  },
  'a.hpp': {
    type: (fields) => `class T { public : ${fields.join(' ')} } ;`,
    field: (_, wire) => `std :: vector < int > ${wire} { } ;`,
    enum: (names) => `enum class E : int { ${names.join(' , ')} } ;`,
    constant: 'namespace k { constexpr auto A = 1LL << 40 ; } constexpr long X = k :: A + 2 ;',
  },
  'a.proto': {
    type: (fields) => `syntax = "proto3" ; message T { ${fields.join(' ')} }`,
    field: (name, wire, index) => `repeated string ${name} = ${index + 1} [ json_name = "${wire}" ] ;`,
    enum: (names) => `syntax = "proto3" ; enum E { ${names.map((name, index) => `${name} = ${index} ;`).join(' ')} }`,
    constant: 'syntax = "proto3" ; enum K { A = 0 ; X = 2 ; }',
  },
};

const IN_LINE = [' ', '\t', '  ', ' /* old = 1; } " é */ '];
const gaps = fc.infiniteStream(
  fc.tuple(fc.constantFrom(...IN_LINE), fc.constantFrom('', '\n', '\r\n', ' // int gone; {\n')),
);
const names = fc.uniqueArray(fc.stringMatching(/^q[a-z]{1,5}[0-9]{0,3}$/), { minLength: 3, maxLength: 6 });
const RUNS = { numRuns: 30 };

/** `~` is a gap that may not hold a line break. */
function laidOut(source, stream?) {
  return source.replace(/[ ~¶]/g, (mark) => {
    const [space, lineBreak] = stream?.next().value ?? [' ', ''];
    return mark === '~' ? space : mark === '¶' ? `${space}\n` : space + lineBreak;
  });
}

describe.each(Object.entries(LANGUAGES))('%s', (path, language) => {
  const read = (source, side, stream?) => selected({ [path]: laidOut(source, stream) }, side);
  const typeOf = (wires) => language.type(wires.map((wire, index) => language.field(`f${index}`, wire, index)));

  test('fields are the wire names, whatever the layout', () =>
    fc.assert(
      fc.asyncProperty(names, gaps, async (wires, stream) => {
        expect(await read(typeOf(wires), { fields: 'T' }, stream)).toEqual(wires);
      }),
      RUNS,
    ));

  test('a constant has its value, whatever the layout', () =>
    fc.assert(
      fc.asyncProperty(gaps, async (stream) => {
        expect(await read(language.constant, { const: 'X' }, stream)).toEqual([
          path.endsWith('proto') ? '2' : '1099511627778',
        ]);
      }),
      RUNS,
    ));

  test('entries ignore the layout, and show a removed, renamed or swapped member', () =>
    fc.assert(
      fc.asyncProperty(names, gaps, async (all, stream) => {
        const [first, second, ...rest] = all;
        for (const members of [all, [second, ...rest], ['z', second, ...rest], [second, first, ...rest]]) {
          const entries = await read(language.enum(members), { members: 'E', take: 'entries' }, stream);
          expect(entries).toEqual(members.map((name, index) => `${name}=${index}`));
        }
      }),
      RUNS,
    ));
});
