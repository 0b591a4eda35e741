// Runs in the plugin's own process: imports it, and passes its helpers' calls to the parent.
import type { FromPlugin, HelperName, Reply, Start, ToPlugin } from './plugin-messages.js';
import type { PluginCheck, PluginContext } from './plugin-types.js';
import { watchReads } from './watch-reads.js';

const waiting = new Map<number, (reply: Reply) => void>();
let calls = 0;

export function servePlugin(): void {
  process.on('message', (message: ToPlugin) => {
    if (message.type === 'start') void run(message);
    else waiting.get(message.id)?.(message);
    // While no reply is due, a promise that nothing can settle ends the process, rather than sitting out the timeout.
    if (waiting.size === 0) process.channel?.unref();
  });
}

async function run({ url, entries }: Start): Promise<void> {
  let doing = 'could not be imported:';
  const fail = (error: unknown): void => {
    const line = /^:(\d+)/.exec((error as Error | undefined)?.stack?.split(url)[1] ?? '')?.[1];
    send({ type: 'failed', reason: `${doing} ${String(error)}`, line: Number(line) || undefined });
  };
  process.on('uncaughtException', fail);
  try {
    watchReads(process.cwd(), (path) => send({ type: 'opened', path }));
    const exported = await import(/* webpackIgnore: true */ url);
    const check: PluginCheck | undefined = exported.check ?? exported.default?.check;
    if (typeof check !== 'function') return send({ type: 'failed', reason: 'exports no function named "check"' });
    doing = 'threw';
    const context: PluginContext = { entries, read: helper('read'), glob: helper('glob'), extract: helper('extract') };
    const value = await check(context);
    doing = 'returned something that is no plain data:';
    send({ type: 'returned', value });
  } catch (error) {
    fail(error);
  }
}

function helper<Value>(name: HelperName): (argument: unknown) => Promise<Value> {
  return async (argument) => {
    const id = calls++;
    const { value, error } = await new Promise<Reply>((resolve) => {
      send({ type: 'call', id, helper: name, argument });
      process.channel?.ref();
      waiting.set(id, (reply) => {
        waiting.delete(id);
        resolve(reply);
      });
    });
    if (error !== undefined) throw new Error(error);
    return value as Value;
  };
}

function send(message: FromPlugin): void {
  process.send!(message);
}
