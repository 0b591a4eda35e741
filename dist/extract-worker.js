import module from 'node:module';

module.enableCompileCache?.();
const { extractWorker } = await import('./index.js');
await extractWorker();
