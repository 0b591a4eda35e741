import type { ValidatorResult } from '../scripts/validator.js';
import type { ValidatorsRun } from '../scripts/validators.js';
import { count } from '../text/words.js';
import { inert, NO_COLORS, type Colors } from './terminal.js';

/** What `validators --json` prints, and the `validators` field of the Action's report. */
export interface ValidatorsJson {
  ok: boolean;
  result: ValidatorsRun['status'];
  error: string | null;
  errors: string[];
  validators: ValidatorResult[];
  excluded: ValidatorsRun['excluded'];
}

export function validatorsJson({ status, results, excluded, errors }: ValidatorsRun): ValidatorsJson {
  const messages = errors.map(({ message }) => message);
  return {
    ok: status === 'pass',
    result: status,
    error: messages[0] ?? null,
    errors: messages,
    validators: results,
    excluded,
  };
}

/** The whole output of `crossweft validators`. */
export function validatorsText(run: ValidatorsRun, colors: Colors = NO_COLORS): string {
  const { status, results, errors } = run;
  const counts = (['pass', 'fail', 'skip'] as const).map(
    (wanted) => `${wanted}=${results.filter((each) => each.status === wanted).length}`,
  );
  const paint = status === 'pass' ? colors.green : colors.red;
  const total = (what: 'files' | 'items'): number =>
    results.reduce((sum, { scanned }) => sum + (scanned?.[what] ?? 0), 0);
  const sections = [
    validatorLines(run, colors),
    errors.map(({ message }) => `${colors.red('error')} ${inert(message)}`),
    [
      `${paint(`RESULT: ${status.toUpperCase()}`)} (${counts.join(' ')})`,
      `SCANNED: files=${total('files')} items=${total('items')}`,
    ],
  ];
  const text = sections.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return `${text.join('\n\n')}\n`;
}

/** One line for each validator, and the output of those that failed. */
export function validatorLines({ results, excluded }: ValidatorsRun, colors: Colors): string[] {
  const paints = { pass: colors.green, fail: colors.red, skip: colors.yellow };
  return [
    ...results.flatMap((result) => [
      `${paints[result.status](result.status.toUpperCase())} ${inert(`${result.name}: ${detailOf(result)}`)}`,
      ...result.output.map((line) => `  | ${inert(line.replaceAll('\t', '  '))}`),
    ]),
    ...excluded.map(({ name, reason }) => colors.dim(`EXCLUDED ${inert(`${name}: ${reason}`)}`)),
  ];
}

export function detailOf({ reason, scanned, checks }: ValidatorResult): string {
  if (reason !== undefined) return reason;
  return `${count(scanned!.files, 'file')}, ${count(scanned!.items, 'item')}, ${count(checks!, 'self-test check')}`;
}
