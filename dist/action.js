import module from 'node:module';

// Before the bundle is imported, or it would be compiled without the cache.
module.enableCompileCache?.();
const { action } = await import('./index.js');
await action();
