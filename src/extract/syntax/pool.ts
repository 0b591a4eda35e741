// Runs extractions one file at a time on this thread, and on more threads when there are many.
import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { bundleFile } from '../../text/bundle-files.js';
import { runExtractors, type Task } from '../project/extractors.js';
import { expectBulk } from './parser.js';

/** For each task of a batch, its facts as JSON, which crosses threads quicker than objects. Undefined if it failed. */
type Answers = ((string | undefined)[] | undefined)[];

/** The facts of each of a task's extractors, and where a thread has written them, their JSON. */
export interface Extracted {
  facts: unknown[];
  json?: (string | undefined)[];
}

interface Job {
  task: Task;
  resolve: (extracted: Extracted | Promise<Extracted>) => void;
}

/** A thread takes as long to start as this many characters take to parse. */
const WORTH_A_THREAD = 300_000;
const WORTH_OPTIMISING = { files: 24, characters: 150_000 };
const MOST_THREADS = Math.min(availableParallelism() - 1, 5);
const BATCH = 6;

const waiting: Job[] = [];
const threads: Thread[] = [];
const asked = { files: 0, characters: 0 };
let running = false;

export function extractInTurn(task: Task): Promise<Extracted> {
  asked.files++;
  asked.characters += task.text.length;
  return new Promise((resolve) => {
    waiting.push({ task, resolve });
    if (!running) void drain();
  });
}

async function drain(): Promise<void> {
  running = true;
  // Wait until the other guards have asked for their files too, to know whether threads are worth starting.
  await nextTurn();
  while (waiting.length > 0) {
    share();
    const { task, resolve } = waiting.shift()!;
    const extracted = extractHere(task);
    resolve(extracted);
    await extracted.catch(() => undefined);
    if (threads.length > 0) await nextTurn();
  }
  running = false;
}

async function extractHere(task: Task): Promise<Extracted> {
  return { facts: await runExtractors(task) };
}

function share(): void {
  if (asked.files < WORTH_OPTIMISING.files || asked.characters < WORTH_OPTIMISING.characters) return;
  expectBulk();
  const wanted = Math.min(
    MOST_THREADS,
    Math.floor(asked.characters / WORTH_A_THREAD),
    Math.floor(waiting.length / BATCH),
  );
  while (threads.length < wanted) threads.push(new Thread());
  for (const thread of threads) thread.feed();
}

class Thread {
  private readonly worker = new Worker(bundleFile('extract-worker.js'), { execArgv: [] });
  private readonly batches: Job[][] = [];
  private isReady = false;

  constructor() {
    this.worker.on('message', (answers: Answers | 'ready') => {
      if (answers === 'ready') this.isReady = true;
      else this.settle(answers);
    });
    this.worker.on('error', () => {
      this.isReady = false;
      while (this.batches.length > 0) this.settle([]);
    });
    this.worker.unref();
  }

  /** Keeps two batches queued, because the main thread can send more only between the files that it parses itself. */
  feed(): void {
    while (this.isReady && this.batches.length < 2 && waiting.length > 1) {
      const batch = waiting.splice(-Math.min(BATCH, waiting.length >> 1));
      this.batches.push(batch);
      this.worker.ref();
      this.worker.postMessage(batch.map(({ task }) => task));
    }
  }

  private settle(answers: Answers): void {
    for (const [index, { task, resolve }] of this.batches.shift()!.entries()) {
      const json = answers[index];
      // An error loses its class between threads, so a task that failed is run again on the main thread.
      resolve(json ? { facts: json.map((each): unknown => each && JSON.parse(each)), json } : extractHere(task));
    }
    if (this.batches.length === 0) this.worker.unref();
  }
}
