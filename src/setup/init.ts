import { posix, relative, sep } from 'node:path';
import { jsonText } from '../map/edit.js';
import { loadConfig } from '../map/load.js';
import { CONFIG_FILE } from '../map/model.js';
import { findUpward } from '../tree/git.js';
import { WorkTree } from '../tree/work-tree.js';
import { exampleFiles } from './example.js';
import { applyEdits, type FileChange, type FileEdit } from './files.js';
import { workflowFor } from './workflow.js';

const CONFIG = { model_dir: 'seams/model' };

/** Creates the config and a workflow, and with `example` one seam. A file that is there is left as it is. */
export async function initRoot(folder: string, example?: boolean): Promise<FileChange[]> {
  const tree = new WorkTree(folder);
  const { root } = tree;
  const config = await loadConfig(tree);
  const files = { [CONFIG_FILE]: jsonText(CONFIG), ...(example ? exampleFiles(config) : {}) };
  const created = await applyEdits(root, unlessPresent(files));

  // GitHub reads workflows at the top of the repository only.
  const top = findUpward(root, '.git') ?? root;
  const workflow = await workflowFor(top, relative(top, root).replaceAll(sep, '/'));
  const [change] = await applyEdits(top, unlessPresent({ [workflow.path]: workflow.text }));
  return [...created, { ...change!, path: posix.join(relative(root, top).replaceAll(sep, '/'), workflow.path) }];
}

function unlessPresent(files: Record<string, string>): FileEdit[] {
  return Object.entries(files).map(([path, text]) => ({ path, edit: (current) => current ?? text }));
}
