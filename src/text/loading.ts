import { remember } from './collections.js';

const modules = new Map<unknown, unknown>();

/** The module that `load` imports. Node would resolve its path anew for each `import()`. */
export function loaded<T>(load: () => T): T;
export function loaded<T>(load: (() => T) | undefined): T | undefined;
export function loaded<T>(load: (() => T) | undefined): T | undefined {
  return load && (remember(modules, load, load) as T);
}
