import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cleanEnv, mapped, project, Repo, scratchFolder } from '../support/repo.js';

/** The exit code of a check by a copy of the bundle that lacks some files. */
function checkWithout(lacking: RegExp, point: object) {
  const dist = scratchFolder();
  cpSync(join(project, 'dist'), dist, { recursive: true, filter: (path) => !lacking.test(basename(path)) });
  const { root } = Repo.with({
    ...mapped({ joins: [{ id: 'v', points: ['a.go', 'b.go'].map((path) => ({ path, ...point })) }] }),
    'a.go': 'package a\nconst V = 1\n',
    'b.go': 'package b\nconst V = 1\n',
  });
  const env = { ...cleanEnv, CROSSWEFT_NO_CACHE: '1' };
  return spawnSync(process.execPath, [join(dist, 'cli.js'), 'check'], { cwd: root, env }).status;
}

test('regex guards load no grammar, and a selector only its own', () => {
  expect(checkWithout(/^parser$/, { regex: 'V = (\\d)' })).toBe(0);
  expect(checkWithout(/^parser$/, { const: 'V' })).toBe(2);
  expect(checkWithout(/(?<!^go)\.wasm\.gz$/, { const: 'V' })).toBe(0);
});
