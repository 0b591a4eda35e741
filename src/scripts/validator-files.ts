import { posix } from 'node:path';
import type { Config } from '../map/model.js';
import { withoutSlash } from '../tree/globs.js';
import type { Tree } from '../tree/tree.js';

export function validatorsFolder(config: Config): string {
  return withoutSlash(config.validators?.dir ?? posix.join(config.output_dir, 'validators'));
}

/** Every `validate_*` file of the validators' folder, excluded or not. */
export async function validatorPaths(tree: Tree, config: Config): Promise<string[]> {
  const paths = await tree.children(validatorsFolder(config));
  return paths.filter((path) => posix.basename(path).startsWith('validate_'));
}
