// Stands in for @jest/globals, which works only under Jest's own runner. It is loaded anew for each test file.
import { disableCache } from '../../../src/tree/cache.js';

const TIME_LIMIT_MS = 60_000;

export const { afterAll, afterEach, beforeAll, beforeEach, describe, expect } = globalThis;

export const test = Object.assign(withTimeLimit(globalThis.test), {
  each: (table) => withTimeLimit(globalThis.test.each(table)),
  only: globalThis.test.only,
  skip: globalThis.test.skip,
});

// The next file runs in this process too, and must not inherit what this one set.
const env = { ...process.env };
afterAll(() => {
  for (const name of Object.keys(process.env)) if (!(name in env)) delete process.env[name];
  Object.assign(process.env, env);
  disableCache();
});

/** The runner itself would wait for ever. */
function withTimeLimit(declare) {
  return (title, body) =>
    declare(title, async (...row) => {
      let timer;
      const late = new Promise((_, reject) => {
        timer = setTimeout(() => reject(new Error(`The test took over ${TIME_LIMIT_MS} ms.`)), TIME_LIMIT_MS);
      });
      try {
        await Promise.race([body(...row), late]);
      } finally {
        clearTimeout(timer);
      }
    });
}
