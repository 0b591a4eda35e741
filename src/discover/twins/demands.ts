// A field that a change gave a handler, and wrote a refusal for in a way or a place that the handler's shape does not
// show: in a service, a model or a validator of the project's own.
import type { Endpoint } from '../../check/endpoints.js';
import type { ClientCall } from '../../extract/contracts/calls/types.js';
import { hasWord } from '../../extract/project/search.js';
import { objectsWithin } from '../../extract/wire/compare.js';
import type { Field, Shape } from '../../extract/wire/shape.js';
import { uniqueBy } from '../../text/collections.js';
import { where, type Place } from '../../text/errors.js';
import { bare } from '../../text/identifiers.js';
import { quoted } from '../../text/words.js';
import { ignoreEntry, type Drift } from '../drift/drift.js';
import { payloads } from '../finders/payloads.js';
import type { Revisions } from '../seam.js';
import { endpointsIn } from './endpoints.js';

type Demand = Required<Pick<Place, 'path' | 'line'>> & { name: string };

/** `order.note`, `params[:note]`, `data.get("note")`, `order.getNote()`. Its group is the last name. */
const VALUE = String.raw`(?:[\w$@()]+(?:\??\.|->))*?(?:\w*[[(]['":]|get(?=[A-Z]))?\$?(\w+)['"]?(?:\]|\(?\))?`;
const ABSENCES = [
  String.raw`(?:[ (]!|\bnot |(?<!!)\b(?:empty|IsNullOr\w+|isBlank|isEmpty|TrimSpace)\()${VALUE}(?=\s*(?:[)|{:]|or\b|$))`,
  String.raw`[ (]${VALUE}(?:\.(?:blank|nil|empty)\?|\.(?:is_empty|is_none|is(?:NullOr)?(?:Blank|Empty))\(| ===? (?:""|nil\b|null\b)| is None\b)`,
].map((form) => new RegExp(form, 'g'));
const REFUSAL = /bad_?request|unprocessable|\b4(00|22)\b|\brequired\b|\bmissing\b/i;
/** Rules that refuse an absent field by themselves. */
const RULE = /\bvalidates :(\w+), presence: true\s*$|\bparams\.require\(:(\w+)\)|=> \w+\.(\w+)\)\.NotEmpty\(\);/;
const BRANCH = /^\W*(if|els(e|if)|elif|unless|switch|case|when|match|for(each)?|while)\b/i;

export async function demandDrift(revisions: Revisions, told: readonly Drift[]): Promise<Drift[]> {
  const { head } = revisions;
  const isTold = ({ name }: Demand): boolean => told.some(({ members }) => members.map(bare).includes(bare(name)));
  const drift: Drift[] = [];
  for (const demand of (await newDemands(revisions)).filter((each) => !isTold(each))) {
    const endpoints = await endpointsIn(head);
    for (const endpoint of endpoints) {
      const { method, path, payloads: shapes } = endpoint.route;
      // An update may leave out what a record has already.
      const field = shapes && method !== 'PATCH' && fieldIn([shapes.query, shapes.request], demand.name);
      if (!field || !(await isNewIn(field.at.path, field.name, revisions))) continue;
      // A call of no known method may be meant for another route of its path.
      const isAlone = endpoints.every((other) => other === endpoint || other.route.path !== path);
      const made = endpoint.callers.map(({ call }) => call).filter((call) => isAlone || call.method !== 'ANY');
      const calls = await callsWithout(field, made, revisions);
      if (calls.length > 0) drift.push(driftOf(demand, field, endpoint, calls));
    }
  }
  return uniqueBy(drift, ({ members }) => members[0]);
}

/** In the files of the servers that some client calls. */
async function newDemands({ base, head, changes }: Revisions): Promise<Demand[]> {
  const demands: Demand[] = [];
  for (const { path, status } of changes) {
    if (status !== 'modified' || !head.componentOf(path) || !base.componentOf(path)) continue;
    const earlier = await base.tree.source(path);
    const found = demandsIn(await head.tree.source(path), new Set(earlier.split('\n')));
    demands.push(...found.filter(({ name }) => !hasWord(earlier, name)).map((each) => ({ ...each, path })));
  }
  const servers = demands.length > 0 ? (await payloads.find(head)).map(({ parties }) => parties[0].component) : [];
  return demands.filter(({ path }) => servers.some(({ family }) => family === head.componentOf(path)!.family));
}

function demandsIn(text: string, known: Set<string>): Omit<Demand, 'path'>[] {
  const lines = text.split('\n');
  return lines.flatMap((code, index) => {
    if (known.has(code) || code.length > 300 || /&&|\band\b|\belse\b|^\s*(\/\/|#|\*)/.test(code)) return [];
    // What follows a test that opens a block is its first statement or two.
    const outcome = lines.slice(index, /([{:]|\))\s*$|^\s*if\b[^;]*$/.test(code) ? index + 3 : index + 1).join('\n');
    const isRefusal = /\bif\b/.test(code) && REFUSAL.test(outcome) && /return|throw|raise|abort|render/.test(outcome);
    const rule = /\b(if|unless)\b/.test(code) ? undefined : RULE.exec(code)?.slice(1).find(Boolean);
    const tested = isRefusal ? ABSENCES.flatMap((form) => [...code.matchAll(form)].map(([, name]) => name!)) : [];
    const names = rule ? [rule] : tested;
    return names.length === 0 || isInBranch(lines, index) ? [] : names.map((name) => ({ name, line: index + 1 }));
  });
}

/** Going by indentation. */
function isInBranch(lines: string[], index: number): boolean {
  let depth = lines[index]!.search(/\S/);
  for (let above = index - 1; above >= 0 && depth > 0; above--) {
    const indent = lines[above]!.search(/[^\s{]/);
    if (indent < 0 || indent >= depth || lines[above]!.trim() === '{') continue;
    if (BRANCH.test(lines[above]!)) return true;
    depth = indent;
  }
  return false;
}

function fieldIn(shapes: Shape[], name: string): Field | undefined {
  const fields = objectsWithin(shapes).flatMap((object) => object.fields);
  return fields.find((field) => [field.name, field.declaredAs ?? ''].map(bare).includes(bare(name)));
}

async function isNewIn(path: string, name: string, { base, changes }: Revisions): Promise<boolean> {
  const isEdited = changes.some((each) => each.path === path && each.status === 'modified');
  return isEdited && !spells(await base.tree.source(path), name);
}

/** A client that the change has touched may send the field in a way that is not followed. */
async function callsWithout({ name }: Field, made: ClientCall[], { head, changes }: Revisions): Promise<Demand[]> {
  const calls: Demand[] = [];
  for (const { file, line, payloads: sent } of made) {
    const edited = changes.map(({ path }) => path).filter((path) => head.componentOf(file)?.files.includes(path));
    const texts = await Promise.all(edited.map((path) => head.tree.source(path)));
    const isThoughtOf = edited.includes(file) || texts.some((text) => spells(text, name));
    if (!isThoughtOf && !(sent && fieldIn([sent.query, sent.sends], name))) calls.push({ path: file, line, name });
  }
  return calls;
}

/** In any case. */
function spells(text: string, name: string): boolean {
  return hasWord(text.replaceAll('_', '').toLowerCase(), bare(name));
}

function driftOf(demand: Demand, { name }: Field, { route }: Endpoint, calls: Demand[]): Drift {
  const seam = `twins:${[demand.path, calls[0]!.path].sort().join(':')}`;
  return {
    seam,
    kind: 'twins',
    level: 'warning',
    message: `${where(calls[0]!)} calls ${route.method} ${route.path} without ${quoted(name)}, which ${where(demand)} now requires.`,
    sides: [demand, ...calls].map(({ path, line }) => ({ path, symbol: 'name', line })),
    members: [name],
    ignore: ignoreEntry(seam, [name]),
  };
}
