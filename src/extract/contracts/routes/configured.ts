// The frameworks as one server has set them up.
import { sortedUnique } from '../../../text/collections.js';
import type { Program } from '../../flow/program.js';
import type { Framework } from '../../frameworks/framework.js';
import { FRAMEWORKS } from '../../frameworks/index.js';
import { Reader } from '../../frameworks/parts.js';
import { isRouterLibrary } from '../../frameworks/router-library.js';
import { digestOf } from '../../project/reads.js';
import type { RouterRules } from './routers.js';

export interface Configured {
  frameworks: Framework[];
  rules: RouterRules;
  /** Differs whenever a framework's setup does. */
  version: string;
}

export async function configuredIn(whole: Program): Promise<Configured> {
  const setups = await whole.derived('setups', (program) =>
    Promise.all(FRAMEWORKS.map((each) => setupOf(program, each))),
  );
  const frameworks = FRAMEWORKS.map((each, at) =>
    setups[at] ? { ...each, ...each.configured!(setups[at].of) } : each,
  );
  const rules = { frameworks: frameworks.filter(isRouterLibrary), read: new Reader(false) };
  return { frameworks, rules, version: digestOf(setups) };
}

async function setupOf(program: Program, framework: Framework): Promise<{ of: unknown } | undefined> {
  const paths = framework.readSetup ? await markedFiles(program, [framework]) : [];
  return paths.length > 0 ? { of: await framework.readSetup!(program, paths) } : undefined;
}

export async function markedFiles(program: Program, frameworks: readonly Framework[]): Promise<string[]> {
  const searches = frameworks.flatMap(({ family, marks, paths }) =>
    marks.map(async (pattern) =>
      (await program.search({ family, pattern })).filter((path) => paths?.test(path) ?? true),
    ),
  );
  return sortedUnique((await Promise.all(searches)).flat());
}
