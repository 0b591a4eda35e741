import type { Problem } from '../check/problem.js';
import type { Verdict } from '../check/check.js';
import { excusedKeys } from '../check/findings.js';
import type { Finding } from '../map/model.js';
import { byCodePoint, groupBy, uniqueBy } from '../text/collections.js';
import { where, type Place } from '../text/errors.js';
import { count } from '../text/words.js';
import { enforcementSection } from './audit-links.js';
import { validatorNews } from './comment/validators.js';
import type { Permalink } from './comment/view.js';
import { linksPicture } from './diagram.js';
import { atMost, bullets, code, folded, link, paragraphs, prose, table, withinBudget } from './markdown.js';
import { commandLine, failedValidators, type Audit, type Result } from './result.js';

interface View {
  verdict: Verdict;
  audit: Audit;
  invocation: string;
  /** The most items that a list may show. */
  most: number;
  /** Markdown that leads to a place. */
  linked: (label: string, place: Place) => string;
}

/** An audit is a record, so it lists as much as there is room for. */
const LONGEST_LIST = 5000;

/** The tracking issue. It names no commit, run or day of its own, so it changes only when the debt does. */
export function auditMarkdown(result: Result, audit: Audit, options: { permalink: Permalink; budget: number }): string {
  const { invocation } = result;
  const verdict = result.verdict!;
  const linked: View['linked'] = (label, { path, line }) => link(code(label), options.permalink(path, line));
  const render = (most: number): string => {
    const view = { verdict, audit, invocation, most, linked };
    const sections = [
      headline(result, view),
      driftSection(view),
      validatorSection(result, view),
      staleSection(view),
      openSection(view),
      acceptedSection(view),
      most > 0 && picture(view),
      enforcementSection(verdict.plan, most, linked),
    ];
    return `${paragraphs(...sections)}\n`;
  };
  return withinBudget(options.budget, render, LONGEST_LIST);
}

function headline(result: Result, { verdict, audit }: View): string {
  const { open, overdue, owed } = audit;
  const debts = [
    verdict.problems.length > 0 && count(verdict.problems.length, 'new problem'),
    validatorNews(result),
    verdict.stale.length > 0 && count(verdict.stale.length, 'stale finding'),
    open.length > 0 && count(open.length, 'open finding') + (overdue.length > 0 ? ` (${overdue.length} overdue)` : ''),
  ];
  const icon = result.status === 'fail' ? '❌' : owed > 0 ? '⚠️' : '✅';
  return `### ${icon} Crossweft audit: ${debts.filter(Boolean).join(', ') || 'nothing is owed'}`;
}

function driftSection(view: View): string {
  const { verdict, invocation, most } = view;
  if (verdict.problems.length === 0) return '';
  const row = (problem: Problem): string[] => [code(problem.guard), prose(problem.message), placesOf(view, [problem])];
  const baseline = commandLine(invocation, ['baseline', '--owner', '<who>', '--next-step', '<what>']);
  return paragraphs(
    '#### New drift',
    atMost(verdict.problems, most, (shown) => table(['Guard', 'Problem', 'Where'], shown.map(row))),
    `Nobody owns this yet. Mend it, or record it with ${code(baseline, 1000)}.`,
  );
}

// Without what they printed or scanned, which differs from run to run.
function validatorSection(result: Result, { most, linked }: View): string {
  const items = failedValidators(result).map(({ path, reason }) => `${linked(path, { path })}: ${prose(reason!)}.`);
  return items.length === 0 ? '' : paragraphs('#### Failed validators', atMost(items, most, bullets));
}

function staleSection({ verdict: { stale }, invocation, most, linked }: View): string {
  if (stale.length === 0) return '';
  const item = ({ finding, declared, member }: Problem): string =>
    `${linked(finding!, declared)} excuses ${code(member!)}, which no longer occurs.`;
  return paragraphs(
    '#### Stale findings',
    atMost(stale, most, (shown) => bullets(shown.map(item))),
    `Close them with ${code(commandLine(invocation, stale[0]!.command!), 1000)}.`,
  );
}

function openSection(view: View): string {
  const { open } = view.audit;
  if (open.length === 0) return '';
  const overdue = new Set(view.audit.overdue);
  const known = groupBy(view.verdict.known, ({ finding }) => finding);
  const row = (finding: Finding): string[] => [
    findingLink(view, finding),
    titleOf(finding),
    placesOf(view, known.get(finding.id) ?? []),
    finding.since ? code(finding.since) : '',
    finding.due ? code(finding.due) + (overdue.has(finding) ? ' ⏰ **overdue**' : '') : '',
    prose(finding.next_step!, 200),
  ];
  const ownerTable = ([owner, own]: [string, Finding[]]): string =>
    paragraphs(`**${code(owner)}**`, table(['Finding', 'What', 'Where', 'Since', 'Due', 'Next step'], own.map(row)));
  // The most pressing come first, also among the owners, and so are the last to be left out.
  const urgency = ({ due = '~', since = '~', id }: Finding): string => `${due} ${since} ${id}`;
  const sorted = open.toSorted((a, b) => byCodePoint(urgency(a), urgency(b)));
  const byOwner = (shown: Finding[]): string =>
    paragraphs(...[...groupBy(shown, ({ owner }) => owner!)].map(ownerTable));
  return paragraphs('#### Open findings, by owner', atMost(sorted, view.most, byOwner));
}

function acceptedSection(view: View): string {
  const { accepted } = view.audit;
  const row = (finding: Finding): string[] => [
    findingLink(view, finding),
    titleOf(finding),
    code(finding.owner!),
    prose(finding.defer_reason!, 200),
  ];
  const list = atMost(accepted, view.most, (shown) =>
    table(['Finding', 'What', 'Owner', 'Why it may stay'], shown.map(row)),
  );
  return list && folded(`${count(accepted.length, 'accepted finding')}, not owed`, list);
}

/** The links on which something is owed. Those with new drift are marked. */
function picture({ verdict: { plan, problems, known }, audit }: View): string {
  const open = new Set(audit.open.map(({ id }) => id));
  const failing = new Set(problems.flatMap(({ link: id }) => id ?? []));
  const owing = new Set([
    ...known.filter(({ finding }) => open.has(finding!)).map(({ link: id }) => `link:${id}`),
    ...audit.open.flatMap((finding) => finding.where ?? []),
  ]);
  const links = plan.map.links.filter(({ id }) => failing.has(id) || owing.has(`link:${id}`));
  return links.length === 0 ? '' : paragraphs('#### Where it is owed', linksPicture(plan.map, links, failing));
}

function findingLink({ verdict, linked }: View, { id }: Finding): string {
  return linked(id, verdict.plan.map.places[`finding:${id}`]!);
}

function titleOf(finding: Finding): string {
  return prose(finding.title ?? finding.summary ?? excusedKeys(finding).join(', '), 200);
}

function placesOf({ linked }: View, problems: Problem[]): string {
  const places = problems.flatMap(({ sides, declared }): Place[] => {
    const present = sides.filter(({ line }) => line !== undefined);
    return present.length > 0 ? present : [declared];
  });
  const shown = uniqueBy(places, ({ path }) => path).slice(0, 3);
  return shown.map((place) => linked(where(place), place)).join('<br>');
}
