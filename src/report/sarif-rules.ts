import type { ReportingDescriptor } from 'sarif';
import { PROBLEM_KINDS } from '../check/kinds.js';
import { uniqueBy } from '../text/collections.js';
import type { Alert, AlertRule } from './alerts.js';

export const HOME = 'https://github.com/crossweft/action';

/** A rule for every kind of problem, fired or not, and for whatever else these alerts are about. */
export function sarifRules(alerts: Alert[]): ReportingDescriptor[] {
  const kinds = Object.entries(PROBLEM_KINDS).map(([id, kind]) => ({ id, ...kind }));
  return uniqueBy([...kinds, ...alerts.map(({ rule }) => rule)], ({ id }) => id).map(descriptor);
}

function descriptor({ id, category, title, advice }: AlertRule): ReportingDescriptor {
  const helpUri = `${HOME}/blob/v1/docs/problems.md#${id}`;
  return {
    id,
    name: `crossweft-${id}`.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase()),
    shortDescription: { text: title },
    fullDescription: { text: `${title}. ${advice}` },
    help: {
      text: `${advice} More: ${helpUri}`,
      markdown: `**${title}.**\n\n${advice.replace(/"([^"]+)"/g, '`$1`')}\n\n[More about \`${id}\`](${helpUri})`,
    },
    helpUri,
    defaultConfiguration: { level: 'error' },
    // With a `security-severity`, GitHub would file these as security alerts.
    properties: { tags: ['reliability', category], precision: 'very-high', 'problem.severity': 'error' },
  };
}
