// Ways to find things in one file's flow. Each is indexed once, since a generated client has thousands of calls.
import { remember, unique } from '../../text/collections.js';
import { unaliased, type Call, type Flow, type FlowFunction, type Store } from './facts.js';

/** Finds the items of a flow by any of their keys, in source order. */
export function lookup<K, T>(
  items: (flow: Flow) => T[],
  keysOf: (item: T, flow: Flow) => K[],
): (flow: Flow, key: K) => readonly T[] {
  const indexes = new WeakMap<Flow, Map<K, T[]>>();
  const indexOf = (flow: Flow): Map<K, T[]> => {
    const index = new Map<K, T[]>();
    for (const item of items(flow)) for (const key of keysOf(item, flow)) remember(index, key, () => []).push(item);
    return index;
  };
  return (flow, key) => remember(indexes, flow, () => indexOf(flow)).get(key) ?? [];
}

const callsOf = (flow: Flow): Call[] => flow.calls;

export const storesNamed = lookup<string, Store>(
  (flow) => flow.stores,
  ({ name }) => [name],
);

/** The calls in a function and in those inside it. */
export const callsWithin = lookup<FlowFunction, Call>(callsOf, ({ fn }, { functions }) => {
  const around: FlowFunction[] = [];
  for (let at = fn; at !== undefined; at = functions[at]!.outer) around.push(functions[at]!);
  return around;
});

/** The calls that have a function as an argument. */
export const callsHanded = lookup<FlowFunction, Call>(callsOf, ({ args }, flow) => {
  const given = args.map(({ value }) => unaliased(flow, value));
  return unique(given.flatMap((each) => (each.kind === 'function' ? flow.functions[each.id]! : [])));
});

/** The calls that are made on the result of a call. */
export const callsOnResult = lookup<Call, Call>(callsOf, ({ callee }, flow) => {
  const of = callee.kind === 'member' ? unaliased(flow, callee.of) : undefined;
  return of?.kind === 'call' ? [flow.calls[of.id]!] : [];
});
