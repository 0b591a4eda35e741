import { alertsOf } from '../report/alerts.js';
import { annotationLines } from '../report/annotations.js';
import type { Result } from '../report/result.js';
import { defaultCategory, sarifOf, sarifOverflow } from '../report/sarif.js';
import { resultText } from '../report/text.js';
import { repositoryPaths } from '../tree/repository.js';
import { print, printJson } from './command.js';

/** The formats that a forge reads. Their paths start at the top of the repository, not at the root. */
export function printForForge(format: 'github' | 'sarif', result: Result, root: string): void {
  const inRepository = repositoryPaths(root);
  const alerts = alertsOf(result);
  if (format === 'github') {
    return print([...annotationLines(result.errors, alerts, inRepository), resultText(result)].join('\n'));
  }
  // No SARIF at all: a later step might upload it, and close every alert that this run did not reach.
  if (result.status === 'error') return console.error(resultText(result).trimEnd());
  printJson(sarifOf(alerts, { category: defaultCategory(inRepository), inRepository }));
  const overflow = sarifOverflow(alerts);
  if (overflow) console.error(overflow);
}
