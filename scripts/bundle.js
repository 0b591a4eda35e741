// Builds dist/ (or the folder given) from nothing, so that the same source always gives the same bytes.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';
import { transformSync } from 'esbuild';
import ts from 'typescript';
import { addRuntimeFiles, project } from './runtime-files.js';

const out = resolve(process.argv[2] ?? join(project, 'dist'));
const { code, assets } = await ncc(join(project, 'src/index.ts'), {
  cache: false,
  transpileOnly: true,
  license: 'licenses.txt',
  quiet: true,
});

// These import only one another, so the published types need no other package.
for (const name of ['index', 'report/documents', 'scripts/plugin-types']) {
  const source = readFileSync(join(project, `src/${name}.ts`), 'utf8');
  const compilerOptions = { stripInternal: true, newLine: ts.NewLineKind.LineFeed };
  assets[`types/${name}.d.ts`] = { source: ts.transpileDeclaration(source, { compilerOptions }).outputText };
}

rmSync(out, { recursive: true, force: true });
for (const [name, { source }] of Object.entries({ ...assets, 'index.js': { source: code } })) {
  mkdirSync(dirname(join(out, name)), { recursive: true });
  writeFileSync(join(out, name), name.endsWith('.js') ? compact(source) : source);
}
addRuntimeFiles(out);

// ncc minifies only its main file. Names are kept, for the stack traces in bug reports; licences are in licenses.txt.
function compact(source) {
  return transformSync(source.toString(), { minifyWhitespace: true, legalComments: 'none', lineLimit: 160 }).code;
}
