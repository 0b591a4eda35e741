// Names that one side registers and the other calls by a string: Tauri's commands and Socket.IO's events.
import { regexMembers, type RegexQuery } from '../../extract/regex.js';
import { coverageOf, differencesOf, likeness, relationOf } from '../differences.js';
import { spreadParty, type Candidate, type Finder, type Member, type Party } from '../seam.js';
import { idFrom, type Component, type Family } from '../survey/components.js';
import { globsFor } from '../survey/globs.js';
import type { Survey } from '../survey/survey.js';

interface End extends RegexQuery {
  families: Family[];
  symbol: string;
  /** Text that a file of this end has. */
  mark: RegExp;
}

interface Protocol {
  noun: string;
  owner: End;
  consumer: End;
}

// A match without group 1 gives no member, so these alternatives step over comments.
const COMMENT = String.raw`(?<![:"'])//.*|(?<![\w*"'/])/\*[\s\S]*?\*/`;

const PROTOCOLS: Protocol[] = [
  {
    noun: 'commands',
    owner: {
      families: ['rust'],
      symbol: 'generate_handler',
      mark: /\b(?:generate_handler|collect_commands)!/,
      within: String.raw`(?:generate_handler|collect_commands)!\s*\[((?:[^\[\]]|\[[^\[\]]*\])*)\]`,
      regex: String.raw`${COMMENT}|#!?\[.*?\]|::<.*?>|(\w+)\b(?!::\w)`,
    },
    consumer: {
      families: ['js'],
      symbol: 'invoke',
      mark: /\binvoke\s*[<(]/,
      regex: String.raw`${COMMENT}|\binvoke\s*(?:<[^()]*>)?\(\s*["'\x60](\w+)["'\x60]`,
    },
  },
  {
    noun: 'events',
    owner: {
      families: ['python'],
      symbol: 'on',
      mark: /^\s*@(?:sio|socketio)\.(?:on|event)\b/m,
      regex: String.raw`^\s*@(?:sio|socketio)\.(?:on\(\s*["']|event\s+(?:async )?def )([\w:.-]+)`,
    },
    consumer: {
      families: ['js'],
      symbol: 'emit',
      mark: /[sS]ocket[?!]?\.emit\(/,
      regex: String.raw`${COMMENT}|[sS]ocket[?!]?\.emit\(\s*["'\x60]([\w:.-]+)["'\x60]`,
    },
  },
];

export const commands: Finder = {
  async find(survey) {
    const candidates: Candidate[] = [];
    for (const protocol of PROTOCOLS) {
      const owners = await partiesAt(protocol.owner, survey);
      for (const consumer of owners.length > 0 ? await partiesAt(protocol.consumer, survey) : []) {
        const owner = owners.toSorted((a, b) => coverageOf(b, consumer)[0] - coverageOf(a, consumer)[0])[0]!;
        const [shared, total] = coverageOf(owner, consumer);
        if (shared * 2 >= total) candidates.push(await candidateOf(protocol, owner, consumer, survey));
      }
    }
    return candidates;
  },

  async follow({ parties }, survey) {
    const protocol = PROTOCOLS.find(({ owner }) => owner.symbol === parties[0].symbol)!;
    const [owner, consumer] = await Promise.all(
      [protocol.owner, protocol.consumer].map(async (end, index) =>
        (await partiesAt(end, survey)).find(({ component }) => component.id === parties[index]!.component.id),
      ),
    );
    return owner && consumer && candidateOf(protocol, owner, consumer, survey);
  },
};

async function partiesAt(end: End, survey: Survey): Promise<Party[]> {
  const parties = await Promise.all(
    survey.components.filter(({ family }) => end.families.includes(family)).map((each) => partyOf(each, end, survey)),
  );
  return parties.filter(({ members }) => members.length > 0);
}

async function partyOf(component: Component, end: End, survey: Survey): Promise<Party> {
  const members: Member[] = [];
  for (const path of await survey.having(component.files, end.mark)) {
    const found = await survey.derive(end.regex, [path], async () => {
      return { value: (await regexMembers(path, await survey.tree.source(path), end)) ?? [], used: [] };
    });
    members.push(...found.map(({ value, span }) => ({ name: value, path, line: span.line })));
  }
  return spreadParty(component, end.symbol, members);
}

async function candidateOf(protocol: Protocol, owner: Party, consumer: Party, survey: Survey): Promise<Candidate> {
  const [server, client] = [owner.component.id, consumer.component.id];
  const [shared, total] = coverageOf(owner, consumer);
  const differences = differencesOf(owner.members, consumer.members, {
    alike: (a, b) => (likeness(a.name, b.name) > 1 ? 2 : 0),
  }).filter(({ suspect }) => suspect);
  const { within, regex } = protocol.owner;
  // Every file of a side with `within` must have a region.
  const registering = within
    ? { paths: [...new Set(owner.members.map(({ path }) => path))], within }
    : await globsFor(owner.component.files, survey);
  return {
    id: `calls:${server}/${owner.symbol}:${client}`,
    kind: 'calls',
    confidence: 0.7 + (0.29 * shared) / total,
    why: `${server} registers ${shared} of the ${total} ${protocol.noun} that ${client} sends`,
    parties: [owner, consumer],
    differences,
    guard: {
      id: idFrom(`${client} ${protocol.noun}`),
      name: `The ${protocol.noun} that ${client} sends`,
      left: { label: server, ...registering, regex },
      right: { label: client, ...(await globsFor(consumer.component.files, survey)), regex: protocol.consumer.regex },
      ...relationOf(differences, true),
    },
  };
}
