// Believable source files of about 4 KB, from a seed.
const WORDS = 'order item user cart price tax stock batch queue token lease shard quota route event audit'.split(' ');

/** Mulberry32: small, and the same on every machine. */
export function seeded(seed) {
  const next = () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (limit) => Math.floor(next() * limit);
  return { next, below, word: () => WORDS[below(WORDS.length)] };
}

const capital = (word) => word[0].toUpperCase() + word.slice(1);

export const LANGUAGES = [
  {
    extension: 'go',
    head: 'package main\n\nimport "fmt"\n',
    comment: '//',
    constant: (name, value) => `const ${name} = "${value}"\n`,
    type: (name, fields) =>
      `type ${name} struct {\n${fields.map((each) => `\t${capital(each)} string \`json:"${each}"\`\n`).join('')}}\n`,
    typeRegion: (name) => `(?s)type ${name} struct \\{(.*?)\\n\\}`,
    field: (letters) => `json:"(${letters}+)"`,
    filler: (name, word, n) =>
      `func ${name}(${word}s []int, limit int) (int, error) {\n\ttotal := 0\n\tfor _, ${word} := range ${word}s {\n\t\tif ${word} > limit {\n\t\t\treturn 0, fmt.Errorf("${word} %d is over %d", ${word}, limit)\n\t\t}\n\t\ttotal += ${word} * ${n}\n\t}\n\treturn total, nil\n}\n`,
  },
  {
    extension: 'ts',
    head: '',
    comment: '//',
    constant: (name, value) => `export const ${name} = "${value}";\n`,
    type: (name, fields) => `export interface ${name} {\n${fields.map((each) => `  ${each}: string;\n`).join('')}}\n`,
    typeRegion: (name) => `(?s)interface ${name} \\{(.*?)\\n\\}`,
    field: (letters) => `^  (${letters}+):`,
    filler: (name, word, n) =>
      `export function ${name}(${word}s: number[], limit: number): number {\n  let total = 0;\n  for (const ${word} of ${word}s) {\n    if (${word} > limit) {\n      throw new Error(\`${word} \${${word}} is over \${limit}\`);\n    }\n    total += ${word} * ${n};\n  }\n  return total;\n}\n`,
  },
  {
    extension: 'py',
    head: 'from dataclasses import dataclass\n',
    comment: '#',
    constant: (name, value) => `${name} = "${value}"\n`,
    type: (name, fields) => `@dataclass\nclass ${name}:\n${fields.map((each) => `    ${each}: str\n`).join('')}`,
    typeRegion: (name) => `class ${name}:\\n((?:    .*\\n)+)`,
    field: (letters) => `^    (${letters}+):`,
    filler: (name, word, n) =>
      `def ${name}(${word}s: list[int], limit: int) -> int:\n    total = 0\n    for ${word} in ${word}s:\n        if ${word} > limit:\n            raise ValueError(f"${word} {${word}} is over {limit}")\n        total += ${word} * ${n}\n    return total\n`,
  },
];

let functions = 0;

/** The parts among functions, to between 2 and 6 KB. One file in twenty holds text that is not ASCII. */
export function sourceText(random, language, parts, head = language.head) {
  const body = [...parts];
  if (random.next() < 0.05) body.push(`${language.comment} Größe und цена, 価格\n`);
  const size = 1950 + random.below(4096);
  for (let length = head.length + body.join('\n').length; length < size;) {
    const filler = language.filler(`sum${capital(random.word())}${functions++}`, random.word(), random.below(99));
    body.splice(random.below(body.length + 1), 0, filler);
    length += filler.length + 1;
  }
  return [head, ...body].join('\n');
}
