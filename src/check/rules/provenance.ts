import type { Blocks } from '../../map/blocks.js';
import type { Data, Link } from '../../map/model.js';
import { listed } from '../../text/words.js';
import type { Complaint } from '../problem.js';
import type { Rule } from '../rule.js';

interface Move {
  link: string;
  sender: string;
  receiver: string;
}

/** Data can only be sent or consumed by a block that it has reached. */
export const provenanceChecks: Rule = (map, blocks) =>
  map.data.map((data) => ({
    ref: `data:${data.id}`,
    role: 'structure',
    sides: [],
    owns: (key) =>
      key.startsWith(`provenance:consumer:${data.id}:`) ||
      (key.startsWith('provenance:') && key.endsWith(`:${data.id}`)),
    run: async () => ({ complaints: trace(data, movesOf(data, map.links), blocks), compared: 0 }),
  }));

function movesOf(data: Data, links: Link[]): Move[] {
  return links.flatMap(({ id: link, from, to, carries, returns }) => [
    ...(carries?.includes(data.id) ? [{ link, sender: from, receiver: to }] : []),
    ...(returns?.includes(data.id) ? [{ link, sender: to, receiver: from }] : []),
  ]);
}

function trace({ id, origin, also_from = [], consumers = [] }: Data, moves: Move[], blocks: Blocks): Complaint[] {
  const holders = new Set([origin, ...also_from.map(({ block }) => block)]);
  // A set's loop also visits what is added during it.
  for (const holder of holders) {
    for (const { sender, receiver } of moves) if (blocks.related(sender, holder)) holders.add(receiver);
  }
  const lacks = (block: string): boolean => ![...holders].some((holder) => blocks.related(block, holder));
  const complaint = (key: string, member: string, use: string): Complaint => {
    const message = `${use}, but it only reaches ${listed([...holders])}.`;
    return { key: `provenance:${key}`, kind: 'provenance', message, sides: [], member };
  };
  return [
    ...moves
      .filter(({ sender }) => lacks(sender))
      .map(({ link, sender }) => complaint(`${link}:${id}`, link, `${sender} sends data:${id} over link:${link}`)),
    ...consumers
      .filter(lacks)
      .map((block) => complaint(`consumer:${id}:${block}`, block, `${block} consumes data:${id}`)),
  ];
}
