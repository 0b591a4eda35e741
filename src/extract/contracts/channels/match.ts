// Each name and tag that a client relies on, against what its server has.
import { groupBy, sortedUnique, unique } from '../../../text/collections.js';
import { where, type Place } from '../../../text/errors.js';
import type { Channel } from '../../frameworks/channels/channel.js';
import { CHANNELS } from '../../frameworks/channels/index.js';
import type { FactStore } from '../../project/fact-store.js';
import { withoutTests } from '../../project/test-files.js';
import { merged } from '../../wire/merge.js';
import { NO_FIELDS } from '../../wire/shape.js';
import type { Exchange } from '../payloads/contact.js';
import { spellingsOf, standInFor, type Spelling, type Wanted } from './spellings.js';
import { UNREAD, type ClientEnd, type End, type ServerEnd, type Tag } from './types.js';

/** A name or a tag, with all the places where the client relies on it. */
export interface Relied extends Wanted {
  /** As keys and messages name it: `EVENT order.paid`, `COMMAND save`, `MESSAGE type=ping`. */
  item: string;
  does: End['does'];
  uses: Place[];
  /** `hidden`: the server has such a string, which may be this. `missing`: it has none. `refused`: all that it has is known. */
  verdict: 'found' | 'hidden' | 'missing' | 'refused';
  /** Where the server has it, or else something like it. */
  definition?: Place;
  instead?: string;
  /** In how many places the server may have it unseen. A change that adds to them may only have moved it there. */
  hiding: number;
  /** The items of its kind that the server has and no client relies on. */
  spare?: string[];
}

export interface ChannelMatch {
  relied: Relied[];
  exchanges: Exchange[];
  /** The client's calls whose name cannot be worked out. */
  unnamed: Place[];
  /** The server uses a channel on which the client relies. */
  isServed: boolean;
  /** Stands for the server where nothing in it can be pointed at. */
  home: Place;
}

export async function matchChannels(store: FactStore, server: string[], client: string[]): Promise<ChannelMatch> {
  const { ends, tags } = await store.derived(['client ends', ...client].join('\0'), async (reading) =>
    (await import('./client.js')).clientEnds(reading, client),
  );
  const unnamed = ends.filter(({ name }) => name === undefined).map(({ at }) => at);
  const byName = groupBy(
    ends.filter(({ name }) => name),
    ({ channel, does, name }) => `${channel} ${does} ${name}`,
  );
  const byTag = groupBy(tags, ({ does, field, value }) => `${does} ${field}=${value}`);
  if (byName.size + byTag.size === 0)
    return { relied: [], exchanges: [], unnamed, isServed: false, home: { path: server[0]! } };

  const ids = sortedUnique(ends.map(({ channel }) => channel));
  const served = await store.derived(['server ends', ids, ...server].join('\0'), async (reading) =>
    (await import('./server.js')).serverEnds(reading, server, ids),
  );
  // Where one package holds both sides, the client's own spelling of a name says nothing of the server.
  const own = new Set([...ends, ...tags].map(({ at }) => at.path));
  const paths = withoutTests(server).filter((path) => !own.has(path));
  const wanted = [
    ...[...byName.values()].map(([{ name }]) => ({ value: name! })),
    ...[...byTag.values()].map(([{ value, field }]) => ({ value, field })),
  ];
  const spellings = await store.derived(['spellings', JSON.stringify(wanted), ...paths].join('\0'), (reading) =>
    spellingsOf(reading, paths, wanted),
  );
  const names = [...byName.values()].map((same, index) => matchName(same, spellings[index]!, served, ends));
  const tagged = [...byTag.values()].map((same, index) => matchTag(same, spellings[byName.size + index]!));
  const used = CHANNELS.filter(({ id, client }) => ids.includes(id) || (client.arrivals && tags.length > 0));
  const marks = used.map(({ server }) => server.mark);
  const home = await firstWith(store, server, marks);
  return {
    isServed: home !== undefined,
    home: { path: home ?? server[0]!, line: 1 },
    relied: [...names.map(({ relied }) => relied), ...tagged],
    exchanges: names.flatMap(({ exchanges }) => exchanges),
    unnamed,
  };
}

async function firstWith(store: FactStore, paths: string[], marks: RegExp[]): Promise<string | undefined> {
  const marked = new Set((await Promise.all(marks.map((mark) => store.having(paths, mark)))).flat());
  return paths.find((path) => marked.has(path));
}

function matchName(
  same: [ClientEnd, ...ClientEnd[]],
  { literals, asTag, namesakes, instead }: Spelling,
  served: ServerEnd[],
  asked: ClientEnd[],
): { relied: Relied; exchanges: Exchange[] } {
  const [{ does, name: value = '' }] = same;
  const channel = CHANNELS.find(({ id }) => id === same[0].channel)!;
  const isCommand = does === 'sends' && channel.takesCommands;
  const itemOf = (name?: string): string => `${isCommand ? 'COMMAND' : 'EVENT'} ${name}`;
  const item = itemOf(value);
  const others = served.filter((each) => each.channel === channel.id && each.does !== does);
  const ends = others.filter(({ name }) => isSame(channel, name, value));
  const unknown = others.filter(({ name }) => name === undefined).length;
  const relied = { item, value, does, uses: same.map(({ at }) => at), hiding: namesakes + unknown };
  if (ends[0]) {
    // In files that both sides hold, only such a channel's calls tell which side they are on.
    const isTangled = !channel.isInOnePackage && served.some(({ at }) => at.path === same[0].at.path);
    const spelled = new Set(served.flatMap(({ spelledAt }) => (spelledAt ? where(spelledAt) : [])));
    const mayHaveMore = literals.some((at) => !spelled.has(where(at)));
    return {
      relied: { ...relied, verdict: 'found', definition: ends[0].spelledAt },
      exchanges: isTangled ? [] : exchangesOf(item, same, ends, mayHaveMore),
    };
  }
  // A command has a handler that is read, so a string is no sign of one.
  if (asTag && !isCommand) return { relied: { ...relied, verdict: 'found', definition: asTag }, exchanges: [] };

  const names = unique(asked.flatMap((each) => (each.channel === channel.id && each.does === does && each.name) || []));
  const spare = others.filter(({ name }) => name && !names.some((each) => isSame(channel, name, each)));
  const alike = standInFor(
    value,
    spare.map(({ name }) => name!),
  );
  const twin = spare.find(({ name }) => name === alike);
  // A server that has few of the client's commands is not the one that they are meant for.
  const shared = names.filter((each) => others.some(({ name }) => isSame(channel, name, each)));
  const isRefused = isCommand && relied.hiding === 0 && shared.length * 2 >= names.length;
  const verdict = literals.length > 0 ? 'hidden' : isRefused ? 'refused' : 'missing';
  const definition = twin?.spelledAt ?? instead?.at ?? (spare[0] ?? others[0])?.at;
  return {
    relied: {
      ...relied,
      verdict,
      definition,
      instead: alike ?? instead?.value,
      spare: spare.map(({ name }) => itemOf(name)),
    },
    exchanges: [],
  };
}

function isSame({ ignoresCase }: Channel, name: string | undefined, other: string): boolean {
  return ignoresCase ? name?.toLowerCase() === other.toLowerCase() : name === other;
}

/** `mayHaveMore`: the server also spells the name where no end was found. */
function exchangesOf(name: string, asked: ClientEnd[], served: ServerEnd[], mayHaveMore: boolean): Exchange[] {
  const [{ at: handler, payloads, does }] = served as [ServerEnd];
  const shapes = [
    ...served.map((each) => each.payloads.response),
    ...(mayHaveMore && does === 'sends' ? [UNREAD] : []),
  ];
  // Each of several listeners may take its own part of a message.
  const request = served.length > 1 && does === 'listens' ? UNREAD : payloads.request;
  return asked.map(({ at, payloads: own }) => {
    const isRead = own.reads.length > 0 || own.declares.kind !== 'unknown';
    const all = { ...payloads, request, response: isRead ? merged(shapes) : NO_FIELDS };
    return { name, handler, served: all, call: at, asked: own, parameters: [] };
  });
}

function matchTag(same: [Tag, ...Tag[]], { literals, asTag, namesakes, instead }: Spelling): Relied {
  const [{ does, field, value }] = same;
  return {
    item: `MESSAGE ${field}=${value}`,
    value,
    field,
    does,
    uses: same.map(({ at }) => at),
    verdict: asTag ? 'found' : literals.length > 0 ? 'hidden' : 'missing',
    definition: asTag ?? instead?.at,
    instead: instead?.value,
    hiding: namesakes,
  };
}
