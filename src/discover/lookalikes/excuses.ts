// Why a consumer may have a member that its owner lacks. What has no such reason looks like a bug.
import { wordsOf } from '../../text/case.js';
import { groupBy, unique } from '../../text/collections.js';
import { bare } from '../../text/identifiers.js';
import { onlyIn } from '../differences.js';
import type { Difference, Excuse } from '../seam.js';
import type { Component } from '../survey/components.js';
import type { Survey } from '../survey/survey.js';
import { nameMatch, subjectOf } from './names.js';
import { outlinesOf, type Outline } from './outline.js';
import type { OutlineMember } from './spelling.js';

interface Side {
  outline: Outline;
  members: OutlineMember[];
}

/** What a user interface adds to an enum for "no choice yet" and "any". */
const PLACEHOLDER = /^(|all|any|none|unknown|unspecified|default|invalid|unset|auto|other|custom)(=-?\d+)?$/i;

/** What a parser gives for a value that it does not know. */
const FALLBACK = /^(|unknown|unspecified|unrecogni[sz]ed|undefined|invalid|unset)(=-?\d+)?$/i;

/** The last member of a C enum, which counts the others. */
const SENTINEL = /(count|max|last|num|size|bits|mask)=\d+$/;

/** What a page keeps beside a record while it shows it. */
const VIEW_STATE = /^(is)?(selected|checked|expanded|collapsed|loading|fetching|saving|deleting|editing|dirty)$/;

/** `order.note = …` and `{ ...order, note: … }`. */
const ASSIGNMENT =
  /\b(\w+)(?:\.value|\])?!?\.(\w+) *(?:\?\?|\|\|)?=(?![=>])|\.\.\.(\w+),((?:\s*\w+(?::[^\n,{}]*)?,?){1,6})/g;

export async function excusesFor(
  owner: Side,
  consumer: Side,
  survey: Survey,
): Promise<(member: OutlineMember) => Excuse | undefined> {
  const own = onlyIn(consumer.members, owner.members).filter(({ item }) => !item.callable);
  const who = consumer.outline.component.id;
  const shared = consumer.outline.keys.size - own.length;
  const isWider = own.length > Math.max(3, shared / 2);
  if (consumer.outline.kind === 'members') {
    return ({ name }) => {
      if (PLACEHOLDER.test(name) || SENTINEL.test(name)) return { reason: `A placeholder of ${who}'s own.` };
      return isWider ? { reason: `One of many members that ${who} adds.` } : undefined;
    };
  }
  const assigned = own.length > 0 ? await assignedFields(own, consumer.outline, survey) : new Set();
  const extended = own.length > 0 ? await extensionsOf(owner.outline, survey) : [];
  const attributes = own.length > 0 ? await attributesOf(owner.outline, survey) : new Set();
  const isSnake = owner.members.some(({ name }) => /[a-z]_[a-z]/.test(name));
  const hasCamel = owner.members.some(({ name }) => /[a-z][A-Z]/.test(name));
  return ({ name, item }) => {
    if (item.callable) return { reason: 'A function, which never goes on the wire.' };
    if (assigned.has(name)) return { reason: `Set by ${who} itself.` };
    if (attributes.has(bare(name))) return { reason: 'The owner has it as an attribute that is no field.' };
    if (VIEW_STATE.test(bare(name))) return { reason: `State of ${who}'s view.` };
    if (/^[_$]/.test(name) || (isSnake && !hasCamel && /[a-z][A-Z]/.test(name))) {
      return { reason: `Not spelled like the wire's names, so ${who}'s own.` };
    }
    const extension = extended.find(({ keys }) => keys.has(bare(name)));
    if (extension)
      return { reason: `Sent with ${extension.listing.symbol}, which extends the type.`, isProvided: true };
    return isWider ? { reason: `One of many fields that ${who} adds.` } : undefined;
  };
}

/** An owner's `unknown` is no sign that the consumer keeps only some of its members. */
export function withFallbackExcused(difference: Difference, { component }: Outline): Difference {
  const { holder, suspect, name } = difference;
  const isFallback = holder === 'owner' && !suspect && (FALLBACK.test(name) || SENTINEL.test(name));
  return isFallback ? { ...difference, excuse: { reason: `A placeholder of ${component.id}'s own.` } } : difference;
}

/** Which of these fields the consumer's code sets. A plain name counts only where the code is about this type. */
async function assignedFields(fields: OutlineMember[], outline: Outline, survey: Survey): Promise<Set<string>> {
  const { component, subject, listing } = outline;
  const code = await survey.once(`settings in ${component.id}`, () => settingsIn(component, survey));
  const wanted = new Set(fields.map(({ name }) => name));
  // An optional field that no other type has can only be set on a value of this one, whatever the variable is called.
  const others = (await outlinesOf(survey)).filter((each) => each.component === component && each !== outline);
  const alone = new Set(
    fields
      .filter(({ name, item }) => item.optional && !others.some(({ keys }) => keys.has(bare(name))))
      .map(({ name }) => name),
  );
  const assigned = new Set<string>();
  const holds = async (path: string, text: string): Promise<boolean> => (await survey.tree.source(path)).includes(text);
  for (const name of wanted) {
    for (const { path, receiver } of code.assignments.get(name) ?? []) {
      const isTelling = /[a-z][_A-Z]/.test(name) || (receiver.length > 0 && nameMatch(receiver, subject) > 0);
      if (assigned.has(name) || isTelling || alone.has(name) || (await holds(path, listing.symbol))) assigned.add(name);
    }
    // Code that builds a value of the type gives its fields in an object literal.
    for (const { path, keys } of code.literals.get(name) ?? []) {
      const isMost = keys.filter((key) => outline.keys.has(bare(key))).length * 2 > outline.keys.size;
      if (isMost && path !== listing.path && (await holds(path, listing.symbol))) assigned.add(name);
    }
  }
  for (const [path, types] of code.statedTypes) {
    if (path === listing.path || !types.includes(`: ${listing.symbol}`)) continue;
    for (const name of wanted) if (!/^[a-z]+$/.test(name) && (await holds(path, ` ${name}: `))) assigned.add(name);
  }
  return assigned;
}

/** Where a component's code sets each field. */
interface Settings {
  assignments: Map<string, { path: string; receiver: string[] }[]>;
  literals: Map<string, { path: string; keys: string[] }[]>;
  /** By file. */
  statedTypes: Map<string, string>;
}

async function settingsIn({ files, family }: Component, survey: Survey): Promise<Settings> {
  const scripts = family === 'js' ? files : [];
  const assignments = [...(await survey.scan(files, assignmentsIn))].flatMap(([path, own]) =>
    own.map(([receiver, name]) => ({ path, receiver, name })),
  );
  const literals = [...(await survey.scan(scripts, literalsIn))].flatMap(([path, own]) =>
    own.flatMap((keys) => keys.map((name) => ({ path, keys, name }))),
  );
  return {
    assignments: groupBy(assignments, ({ name }) => name),
    literals: groupBy(literals, ({ name }) => name),
    statedTypes: await survey.scan(scripts, statedTypesIn),
  };
}

/** Each word that follows a colon, with that colon. */
function statedTypesIn(text: string): string {
  return unique(text.match(/: [\p{L}\p{N}_$.]+/gu) ?? []).join('');
}

/** The keys of each object literal that holds no other. A pattern that takes a value apart is followed by `=` or `:`. */
function literalsIn(text: string): string[][] {
  return [...text.matchAll(/\{(?<=(?:\breturn|[=:]|=> *\()\s{0,20}\{)([^{};]*)\}(?!\s*[=:])/g)].map(([, body]) =>
    [...body!.matchAll(/(?:^|,)\s*(\w+)\s*(?=[:,]|$)/g)].map(([, key]) => key!),
  );
}

function assignmentsIn(text: string): [receiver: string[], field: string][] {
  return [...text.matchAll(ASSIGNMENT)].flatMap(([, receiver, field, spread, rest]): [string[], string][] => {
    if (receiver) return wordsOf(receiver)[0] === 'this' ? [] : [[subjectOf(receiver), field!]];
    return [...rest!.matchAll(/(?:^|,)\s*(\w+)/g)].map(([, name]) => [subjectOf(spread!), name!]);
  });
}

/** What a Python class has beside its fields, and hand-written code may well send. */
async function attributesOf({ component, listing }: Outline, { tree }: Survey): Promise<Set<string>> {
  const text = component.family === 'python' ? await tree.source(listing.path) : '';
  const found = text.matchAll(/^\s+(\w+): ClassVar\b|@property\s+def (\w+)/gm);
  return new Set([...found].map(([, variable, property]) => bare((variable ?? property)!)));
}

/** The owner's types that embed or inherit this one. One inside a function serves a single handler. */
async function extensionsOf(owner: Outline, survey: Survey): Promise<Outline[]> {
  const holders = await survey.once(extensionsOf, async () => {
    const outlines = (await outlinesOf(survey)).filter(({ listing }) => !listing.local);
    const items = outlines.flatMap((outline) => outline.listing.items.map((item) => ({ outline, item })));
    return groupBy(items, ({ item }) => item.span.start);
  });
  const last = owner.listing.items.at(-1)!;
  return (holders.get(last.span.start) ?? [])
    .flatMap(({ outline, item }) => (item.path === last.path ? outline : []))
    .filter(({ component, listing }) => component === owner.component && listing !== owner.listing);
}
