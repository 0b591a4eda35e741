import { availableParallelism } from 'node:os';
import { posix } from 'node:path';
import { CONFIG_FILE, type Config } from '../map/model.js';
import { UserError } from '../text/errors.js';
import { LIMITS } from '../text/limits.js';
import { didYouMean } from '../text/nearest.js';
import type { Tree } from '../tree/tree.js';
import { validatorPaths, validatorsFolder } from './validator-files.js';
import { runValidator, type ValidatorResult } from './validator.js';

export interface ValidatorsRun {
  status: 'pass' | 'fail' | 'error';
  /** By name. */
  results: ValidatorResult[];
  excluded: { name: string; reason: string }[];
  /** Why there is no verdict. */
  errors: UserError[];
}

/** Scripts mostly wait for the disk or another program, so even a small machine runs several. */
const AT_ONCE = Math.max(8, availableParallelism());

/** Runs every `validate_*` file of the validators' folder, which must be on disk. */
export async function runValidators(tree: Tree, config: Config): Promise<ValidatorsRun> {
  const { timeout = LIMITS.validatorSeconds, timeouts = {}, exclude = {} } = config.validators ?? {};
  const dir = validatorsFolder(config);
  const names = (await validatorPaths(tree, config)).map((path) => posix.basename(path));
  const wanted = names.filter((name) => !(name in exclude));
  const results = await inParallel(wanted, (name) =>
    runValidator(tree, posix.join(dir, name), timeouts[name] ?? timeout),
  );

  const errors = Object.entries({ timeouts, exclude }).flatMap(([setting, byName]) =>
    Object.keys(byName)
      .filter((name) => !names.includes(name))
      .map((name) => {
        const reason = `validators.${setting} names ${name}, which is no validator in ${dir}; remove the entry.`;
        return new UserError(reason + didYouMean(name, names), { path: CONFIG_FILE });
      }),
  );
  if (names.length === 0) {
    const reason = `no validator was found; add a validate_* script here, or set "validators.dir" in ${CONFIG_FILE}`;
    errors.unshift(new UserError(reason, { path: dir }));
  } else if (results.every(({ status }) => status === 'skip')) {
    errors.unshift(new UserError('every validator was skipped or excluded, so nothing was checked', { path: dir }));
  }
  const status = errors.length > 0 ? 'error' : results.some((each) => each.status === 'fail') ? 'fail' : 'pass';
  const excluded = names.filter((name) => name in exclude).map((name) => ({ name, reason: exclude[name]! }));
  return { status, results, excluded, errors };
}

async function inParallel<Item, Value>(items: Item[], work: (item: Item) => Promise<Value>): Promise<Value[]> {
  const values: Value[] = [];
  const queue = items.entries();
  const worker = async (): Promise<void> => {
    for (const [index, item] of queue) values[index] = await work(item);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
  return values;
}
