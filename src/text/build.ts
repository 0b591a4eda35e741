import { readFileSync } from 'node:fs';
import { bundleFile } from './bundle-files.js';

export interface Build {
  version: string;
  /** A hash of the bundle. */
  id: string;
}

let known: Build | undefined;

export function build(): Build {
  return (known ??= JSON.parse(readFileSync(bundleFile('build.json'), 'utf8')) as Build);
}
