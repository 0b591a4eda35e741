// Runs once in each of Jest's workers.
import { register } from 'node:module';

process.setSourceMapsEnabled(true);
register('./loader.js', import.meta.url);

const { expectBulk } = await import('../../../src/extract/syntax/parser.js');
expectBulk();
