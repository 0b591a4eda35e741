import { parentPort } from 'node:worker_threads';
import { runExtractors, type Task } from '../project/extractors.js';
import { expectBulk } from './parser.js';

/** Answers each batch of the pool in order, with `undefined` for a file that failed. */
export function serveExtractions(): void {
  expectBulk();
  let answered = Promise.resolve();
  parentPort!.on('message', (batch: Task[]) => {
    answered = answered.then(async () => {
      const answers = [];
      for (const task of batch) {
        const facts = await runExtractors(task).catch(() => undefined);
        answers.push(facts?.map((each) => JSON.stringify(each)));
      }
      parentPort!.postMessage(answers);
    });
  });
  parentPort!.postMessage('ready');
}
