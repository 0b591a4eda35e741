// The one list of the libraries that an answer is followed through.
import { unaliased, type Call, type Expr, type Store } from '../../../flow/facts.js';
import { callsHanded } from '../../../flow/lookups.js';
import type { FlowFile } from '../../../flow/program.js';
import type { Use } from '../../payloads/types.js';
import { readTable, type Passage } from '../passages.js';
import { angular } from './angular.js';
import { axios } from './axios.js';
import { dart } from './dart.js';
import { electron } from './electron.js';
import { generated } from './generated.js';
import { javascript, lodash } from './javascript.js';
import type { Library } from './library.js';
import { queries } from './queries.js';
import { react } from './react.js';
import { redux } from './redux.js';
import { rxjs } from './rxjs.js';
import { schemas } from './schemas.js';
import { stores } from './stores.js';
import { svelte } from './svelte.js';
import { swift } from './swift.js';
import { dataTables } from './tables.js';
import { vue } from './vue.js';
import { vuex } from './vuex.js';

export const LIBRARIES: Library[] = [
  javascript,
  lodash,
  axios,
  generated,
  rxjs,
  queries,
  schemas,
  stores,
  redux,
  react,
  vue,
  vuex,
  dataTables,
  svelte,
  angular,
  electron,
  dart,
  swift,
];

function byName(kind: 'methods' | 'functions'): Map<string, Passage[]> {
  const all = new Map<string, Passage[]>();
  for (const [name, passages] of LIBRARIES.flatMap((library) => readTable(library[kind] ?? {})))
    all.set(name, [...(all.get(name) ?? []), ...passages]);
  return all;
}

let tables: Record<'methods' | 'functions', Map<string, Passage[]>> | undefined;

export function passagesOf({ flow }: FlowFile, { callee, name }: Call): Passage[] {
  const { methods, functions } = (tables ??= { methods: byName('methods'), functions: byName('functions') });
  // `create<State>()(…)` goes by the first call's name.
  if (callee.kind === 'call') return functions.get(flow.calls[callee.id]!.name) ?? [];
  if (callee.kind !== 'member') return functions.get(name) ?? [];
  const receiver = unaliased(flow, callee.of);
  const isModule = receiver.kind === 'import' || (receiver.kind === 'member' && receiver.of.kind === 'import');
  const owned = 'name' in receiver ? functions.get(`${receiver.name}.${name}`) : undefined;
  return owned ?? [...(methods.get(name) ?? []), ...((isModule && functions.get(name)) || [])];
}

/** The type of value that has a method of this name. */
export function takenFor(method: string): Use['as'] {
  const found = LIBRARIES.flatMap(({ typedMethods = {} }) => Object.entries(typedMethods));
  return found.find(([, names]) => names.test(method))?.[0] as Use['as'];
}

/** All that a call's result may hold, if that is known. */
export function madeOf({ name, args }: Call): Expr[] | undefined {
  return LIBRARIES.some(({ containers }) => containers?.test(name)) ? args.map(({ value }) => value) : undefined;
}

/** A field that a form edits is meant for the server. It is not the client's own. */
export function isFormEdit(file: FlowFile, { fn }: Store): boolean {
  const takers = fn === undefined ? [] : callsHanded(file.flow, file.flow.functions[fn]!);
  return takers.some((call) => LIBRARIES.some((library) => library.watchesForm?.(file, call)));
}
