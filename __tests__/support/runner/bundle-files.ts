// Stands in for src/text/bundle-files.ts, since source under test has no bundle around it.
import { fileURLToPath } from 'node:url';

export const bundleFile = (name: string) => fileURLToPath(new URL(`../../../dist/${name}`, import.meta.url));
