#!/usr/bin/env node
import module from 'node:module';

// Before the bundle is imported, or it would be compiled without the cache.
module.enableCompileCache?.();
const { cli } = await import('./index.js');
await cli(process.argv.slice(2));
