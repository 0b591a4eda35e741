import { CONFIG_FILE } from '../map/model.js';
import type { Alert } from './alerts.js';
import { commandLine, failedValidators, type Result } from './result.js';

/** What an annotation should point at, though it is no defect in the code and so no alert in code scanning. */
export type Remark = Pick<Alert, 'key' | 'level' | 'fails' | 'message' | 'command' | 'place'> & {
  rule: { id: string; advice: string };
};

export function remarksOf(result: Result): Remark[] {
  return [...validators(result), ...weakenings(result), ...overdueFindings(result)];
}

function validators(result: Result): Remark[] {
  return failedValidators(result).map(({ name, path, reason }) => ({
    rule: { id: 'validator', advice: 'The log has what it printed. To run it again:' },
    key: `validator:${name}`,
    level: 'error',
    fails: result.exitCode !== 0,
    message: `${name} fails: ${reason}.`,
    command: commandLine(result.invocation, ['validators']),
    place: { path },
  }));
}

function weakenings({ review, policy, exitCode }: Result): Remark[] {
  const enforced = policy?.weakening === 'fail' && !policy.approved;
  const advice = enforced
    ? `Undo this, or have a maintainer approve it with the label "${policy.weakeningLabel}".`
    : 'Make sure that this is meant: the check no longer asks for it.';
  return (review?.weakenings ?? []).map(({ guard, message, place }) => ({
    rule: { id: 'weakening', advice },
    key: `The map was weakened: ${guard}`,
    level: policy?.approved ? 'note' : 'warning',
    fails: enforced && exitCode !== 0,
    message,
    place: place ?? { path: CONFIG_FILE },
  }));
}

function overdueFindings({ audit, verdict, exitCode }: Result): Remark[] {
  return (audit?.overdue ?? []).map(({ id, owner, due, next_step }) => ({
    rule: { id: 'overdue', advice: 'Mend it and close the finding, or agree on a new "due" date.' },
    key: `${id} is overdue`,
    level: 'warning',
    fails: exitCode !== 0,
    message: `${id}, owned by ${owner}, was due on ${due}. Its next step: ${next_step}`,
    place: verdict!.plan.map.places[`finding:${id}`]!,
  }));
}
