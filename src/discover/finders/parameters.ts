// A query parameter that a server reads under one spelling and a client sends under another. Pages and third parties
// have parameters too, so only such a slip shows that two files belong together.
import { wordsOf } from '../../text/case.js';
import { groupBy } from '../../text/collections.js';
import { bare } from '../../text/identifiers.js';
import { coverageOf, differencesOf, onlyIn, relationOf } from '../differences.js';
import { CONFIDENT, spreadParty, type Candidate, type Finder, type Member, type Party } from '../seam.js';
import { idFrom } from '../survey/components.js';
import type { Survey } from '../survey/survey.js';
import { membersAt } from './commands.js';
import { COMMENT, type End } from './protocols.js';

const READ = [
  String.raw`\.(?:Query|DefaultQuery|GetQuery|QueryArray|QueryParam|FormValue)\(`,
  String.raw`(?:Query\(\)|\bquery)\.(?:Get|Has)\(`,
  String.raw`\.(?:args|query_params|GET)(?:\.get(?:list)?\(|\[)`,
  String.raw`@(?:RequestParam|QueryParam)\((?:(?:name|value) *= *)?`,
  String.raw`\bFromQuery\(Name *= *|\b(?:form|query):`,
].join('|');
const SENT = String.raw`(?:[?&\x60](?=[\w-]+=(?!=))|[pP]arams\.(?:(?:set|append)\(["']|(?=\w+ = )))([A-Za-z][\w-]*)`;

const SERVER: End = {
  families: ['go', 'python', 'jvm', 'dotnet'],
  symbol: 'parameters',
  mark: new RegExp(READ),
  regex: String.raw`${COMMENT}|(?:${READ})["']([\w-]+)`,
};
const CLIENT: End = { families: ['js'], symbol: 'query', mark: new RegExp(SENT), regex: `${COMMENT}|${SENT}` };

const READ_BY_PAGE = String.raw`(?:[pP]arams\.get\(["']|\broute\.query\.|\bquery\[["'])([\w-]+)`;
const PAGE: End = { families: ['js'], symbol: 'page', mark: new RegExp(READ_BY_PAGE), regex: READ_BY_PAGE };

export const parameters: Finder = {
  find: (survey) => survey.once(parameters, () => findAll(survey)),
  follow: async ({ id }, { head }) => (await parameters.find(head)).find((each) => each.id === id),
};

async function findAll(survey: Survey): Promise<Candidate[]> {
  const readers = await filesAt(SERVER, survey);
  const senders = readers.length > 0 ? await filesAt(CLIENT, survey) : [];
  const sent = senders.flatMap(({ members }) => members);
  const read = readers.flatMap(({ members }) => members);
  const forPages = senders.length > 0 ? (await filesAt(PAGE, survey)).flatMap(({ members }) => members) : [];
  const candidates: Candidate[] = [];
  for (const owner of readers) {
    const unsent = onlyIn(owner.members, sent);
    const slipsOf = (consumer: Party): Member[] =>
      onlyIn(
        onlyIn(consumer.members, owner.members).filter((each) => unsent.some((other) => isSlip(other, each))),
        forPages,
      );
    const [consumer] = senders
      // A spelling that another handler reads is only wrong where the two files have more in common.
      .filter((each) => (coverageOf(owner, each)[0] > 1 ? slipsOf(each) : onlyIn(slipsOf(each), read)).length > 0)
      .sort((a, b) => fitOf(owner, b) - fitOf(owner, a));
    if (consumer && !(await spells(consumer, unsent, survey))) candidates.push(candidateOf(owner, consumer, unsent));
  }
  return candidates;
}

async function filesAt(end: End, survey: Survey): Promise<Party[]> {
  const parties: Party[] = [];
  for (const component of survey.components.filter(({ family }) => end.families.some((each) => each === family))) {
    const byFile = groupBy(await membersAt(component.files, end, survey), ({ path }) => path);
    parties.push(...[...byFile.values()].map((members) => spreadParty(component, end.symbol, members)));
  }
  return parties;
}

/** Another case, separator or number. `tag` and `tags` are two parameters too often. */
function isSlip(a: Member, b: Member): boolean {
  const [first, second] = [a, b].map(({ name }) => bare(name).replace(/s$/, ''));
  return first === second && [a, b].every(({ name }) => wordsOf(name).length > 1);
}

function fitOf(owner: Party, consumer: Party): number {
  const [shared, total] = coverageOf(owner, consumer);
  return shared / (total + onlyIn(owner.members, consumer.members).length);
}

/** The client may send the right spelling too, in a way that is not read here. */
async function spells({ path, members }: Party, unsent: Member[], { tree }: Survey): Promise<boolean> {
  const words = new Set(
    (await tree.source(path)).match(/["'][\w-]+["']|\w+_\w+/g)?.map((each) => each.replace(/["']/g, '')),
  );
  return unsent.every((each) => words.has(each.name) || !members.some((other) => isSlip(each, other)));
}

function candidateOf(owner: Party, consumer: Party, unsent: Member[]): Candidate {
  const differences = differencesOf(owner.members, consumer.members, {
    excuse: () => ({ reason: 'It may be meant for another handler, or for a page.' }),
    alike: (a, b) => (unsent.includes(a) && isSlip(a, b) ? 2 : 0),
  }).filter(({ holder, suspect }) => holder === 'consumer' || suspect);
  const [left, right] = [owner, consumer].map(({ component, path }) => ({ label: component.id, paths: [path] }));
  return {
    id: `calls:${owner.path}:${consumer.path}`,
    kind: 'calls',
    confidence: CONFIDENT,
    why: `${consumer.component.id} sends a query parameter that ${owner.component.id} reads under another spelling`,
    parties: [owner, consumer],
    differences,
    guard: {
      id: idFrom(`${consumer.component.id} query parameters`),
      name: `The query parameters of ${consumer.path}`,
      left: { ...left, regex: SERVER.regex },
      right: { ...right, regex: CLIENT.regex },
      ...relationOf(differences, true),
    },
  };
}
