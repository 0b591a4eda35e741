// Builds dist/ (or the folder given) from nothing, so that the same source always gives the same bytes.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';
import { addRuntimeFiles, project } from './runtime-files.js';

const out = resolve(process.argv[2] ?? join(project, 'dist'));
const { code, assets } = await ncc(join(project, 'src/index.ts'), {
  cache: false,
  transpileOnly: true,
  license: 'licenses.txt',
  quiet: true,
});

rmSync(out, { recursive: true, force: true });
for (const [name, { source }] of Object.entries({ ...assets, 'index.js': { source: code } })) {
  mkdirSync(dirname(join(out, name)), { recursive: true });
  writeFileSync(join(out, name), source);
}
addRuntimeFiles(out);
