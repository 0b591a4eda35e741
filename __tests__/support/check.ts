// The whole check, in this process, over files in memory.
import { resultJson } from '../../src/report/json.js';
import { runCheck } from '../../src/run/run.js';
import { OverlayTree } from '../../src/tree/overlay-tree.js';
import { mapped, type Files } from './repo.js';

export function memoryTree(files: Files) {
  const isRaw = (content: unknown) => content === null || typeof content === 'string' || ArrayBuffer.isView(content);
  const entries = Object.entries(files).map(([path, each]) => [
    path,
    isRaw(each) ? each : JSON.stringify(each, null, 2),
  ]);
  return new OverlayTree(Object.fromEntries(entries));
}

export async function checkFiles(files: Files) {
  const result = await runCheck({ tree: memoryTree(files) });
  const json = resultJson(result);
  return { ...json, exitCode: result.exitCode, keys: json.new.map(({ key }) => key) };
}

export const checkMap = (map: object, files: Files = {}, config: object = {}) =>
  checkFiles({ ...mapped(map, config), ...files });

/** A join that agrees, for maps whose subject is something else. */
export const agreeing = {
  files: { 'one/v.txt': 'v=1\n', 'two/v.txt': 'v=1\n' },
  join: { id: 'v', points: ['one/v.txt', 'two/v.txt'].map((path) => ({ path, regex: 'v=(.*)' })) },
};
