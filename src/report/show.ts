import type { CheckResult } from '../check/check.js';
import type { Site } from '../check/problem.js';
import type { Shown } from '../check/show.js';
import { where } from '../text/errors.js';
import { quoted } from '../text/words.js';
import type { ProblemJson } from './documents.js';
import { problemJson, siteJson } from './json.js';
import { inert, NO_COLORS, type Colors } from './terminal.js';
import { problemSections } from './text.js';

export type GuardState = 'agrees' | 'fails' | 'known' | 'error';

export interface ShownJson {
  ref: string;
  path?: string;
  line?: number;
  entity?: object;
  links: string[];
  guards: { ref: string; state: GuardState; sides: { label?: string; reads: string[]; values: Site[] }[] }[];
  problems: ProblemJson[];
  errors: string[];
}

export function stateOf({ fault, problems }: CheckResult): GuardState {
  if (fault) return 'error';
  if (problems.length === 0) return 'agrees';
  return problems.every(({ finding }) => finding) ? 'known' : 'fails';
}

export function shownJson({ ref, place, entity, links, results }: Shown, invocation: string): ShownJson {
  const guards = results.filter(({ check }) => check.role === 'guard');
  return {
    ref,
    ...place,
    entity,
    links,
    guards: guards.map((result) => ({
      ref: result.check.ref,
      state: stateOf(result),
      sides: result.check.sides.map(({ label, reads }, index) => ({
        label,
        reads: [...reads],
        values: result.readings[index]?.facts.map(siteJson) ?? [],
      })),
    })),
    problems: results.flatMap(({ problems }) => problems).map((problem) => problemJson(problem, invocation)),
    errors: results.flatMap(({ fault }) => fault?.message ?? []),
  };
}

export function shownText(shown: Shown, invocation: string, colors: Colors = NO_COLORS): string {
  const { ref, place, entity = {}, links, results } = shown;
  const { guards, errors } = shownJson(shown, invocation);
  const problems = results.flatMap((result) => result.problems);
  const known = problems.filter(({ finding }) => finding);
  const sections = [
    [
      colors.bold(ref) + (place ? colors.dim(`  ${inert(where(place))}`) : ''),
      ...fieldLines({ ...entity, id: undefined, links: links.length > 0 ? links : undefined }),
    ],
    ...guards.map(({ ref: guard, state, sides }) => [
      `${colors.bold(guard)} ${(state === 'agrees' ? colors.green : colors.red)(state)}`,
      ...sides.flatMap(({ label, reads, values }) => [
        `  ${inert(label ? `${label}: ${reads.join(', ')}` : reads.join(', '))}`,
        ...values.map((site) => `    ${inert(quoted(site.value!, 2000))}  ${colors.dim(inert(where(site)))}`),
      ]),
    ]),
    ...problemSections(
      problems.filter(({ finding }) => !finding),
      invocation,
      colors,
    ),
    known.map(({ key, finding, message }) => inert(`known (${finding}) ${key}: ${message}`)),
    errors.map((message) => `${colors.red('error')} ${inert(message)}`),
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

/** A line for each field; a list of objects gets a line for each. */
function fieldLines(entity: object): string[] {
  const written = (value: unknown): string => inert(typeof value === 'string' ? value : JSON.stringify(value));
  return Object.entries(entity).flatMap(([key, value]: [string, unknown]) => {
    if (value === undefined) return [];
    if (!Array.isArray(value)) return [`  ${key}: ${written(value)}`];
    if (typeof value[0] !== 'object') return [`  ${key}: ${value.map(written).join(', ')}`];
    return [`  ${key}:`, ...value.map((item) => `    ${written(item)}`)];
  });
}
