import { parentPort } from 'node:worker_threads';
import { runExtractors } from './extractors.js';
import { expectBulk } from './parser.js';
import type { Task } from './pool.js';

/** Answers each batch of the pool in order, with `null` for a file that failed. */
export function serveExtractions(): void {
  expectBulk();
  let answered = Promise.resolve();
  parentPort!.on('message', (batch: Task[]) => {
    answered = answered.then(async () => {
      const answers = [];
      for (const { names, path, text } of batch) answers.push(await runExtractors(names, path, text).catch(() => null));
      parentPort!.postMessage(answers);
    });
  });
  parentPort!.postMessage('ready');
}
