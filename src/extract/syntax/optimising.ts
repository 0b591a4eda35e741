// Whether V8 optimises the parser's WebAssembly. That doubles its speed, but takes longer than parsing a few files
// without, and a process cannot exit while it goes on. V8's flags hold for all threads.
import { setFlagsFromString } from 'node:v8';

let isForbidden = false;

export function optimise(isOn: boolean): void {
  const prefix = isOn && !isForbidden ? '--' : '--no-';
  for (const flag of ['wasm-tier-up', 'wasm-dynamic-tiering']) setFlagsFromString(prefix + flag);
}

/** For a grammar that V8 cannot optimise in reasonable time. It holds for all code that has not run yet. */
export function forbidOptimising(): void {
  isForbidden = true;
  optimise(false);
}
