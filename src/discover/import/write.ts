import { posix } from 'node:path';
import { jsonText, withEntities } from '../../map/edit.js';
import { hasConfig, loadConfig, loadMap } from '../../map/load.js';
import { CONFIG_FILE } from '../../map/model.js';
import { OverlayTree } from '../../tree/overlay-tree.js';
import type { Tree } from '../../tree/tree.js';
import { editText } from '../../tree/write.js';
import { asMap, type Guard } from './offers.js';

const FILE_NAME = 'imported.json';

/** Adds guards to the map, starting one if there is none. It writes nothing that would not load. Gives the file. */
export async function writeGuards(tree: Tree, guards: Guard[]): Promise<string> {
  const path = posix.join((await loadConfig(tree)).model_dir, FILE_NAME);
  const config: Record<string, string> = (await hasConfig(tree)) ? {} : { [CONFIG_FILE]: jsonText({}) };
  await editText(tree.root, path, async (text) => {
    const edited = withEntities(text, asMap(guards));
    await loadMap(new OverlayTree({ ...config, [path]: edited }, tree));
    return edited;
  });
  for (const [name, text] of Object.entries(config)) await editText(tree.root, name, (current) => current ?? text);
  return path;
}
