import type { FlowFile, Program } from '../../flow/program.js';
import { explore } from '../../flow/world.js';
import type { Declared, Framework } from '../../frameworks/framework.js';
import { lostCall, type Reader, type Unscannable } from '../../frameworks/parts.js';
import { BUDGET, type Origin, type Registered, type RegisteredHandler } from './registered.js';

/** Plain data, which can be stored. */
export interface Declarations {
  registered: Omit<Registered, 'framework'>[];
  unscannable: Unscannable[];
}

const SEARCH = { followsCallers: () => false, budget: BUDGET };

/** The routes that a file declares by annotations, by its name or in tables. */
export async function findDeclared(
  program: Program,
  file: FlowFile,
  framework: Framework,
  read: Reader,
): Promise<Declarations> {
  const lost = file.flow.lost.filter((each) => framework.mayDeclare?.(each));
  const found: Declarations = { registered: [], unscannable: lost.map((each) => lostCall(file, each)) };
  for (const [index, declaration] of framework.declarations?.(file).entries() ?? []) {
    const { answers, complete } = await explore(program, SEARCH, (world) => {
      const declared = declaration(world, read);
      const origin: Origin = { file: file.path, isDeclared: true, index, script: world.script };
      return declared && { call: declared.call, registered: asRegistered(declared, origin, read) };
    });
    found.registered.push(...answers.map(({ registered }) => registered));
    if (complete || !answers[0]) continue;
    const { call, registered } = answers[0];
    const expr = call?.arg(0).source ?? '';
    found.unscannable.push({ file: registered.file, line: registered.line, call: call?.name ?? 'declares', expr });
  }
  return found;
}

export async function declaredHandler(
  program: Program,
  origin: Origin,
  framework: Framework,
  read: Reader,
): Promise<RegisteredHandler | undefined> {
  const [file] = await program.load([origin.file]);
  const declaration = framework.declarations!(file!)[origin.index]!;
  const { answers } = await explore(program, { ...SEARCH, budget: 1, from: origin.script }, (world) => {
    const declared = declaration(world, read);
    if (!declared) return undefined;
    // A list of methods is one more choice, which the script has before those of the handler.
    read.method(declared.method);
    return { call: declared.call, functions: declared.handlers?.() ?? [], reading: declared.reading };
  });
  return answers[0];
}

function asRegistered(declared: Declared, origin: Origin, read: Reader): Omit<Registered, 'framework'> {
  const { parts, method, at, isOpen } = declared;
  return {
    router: { root: { id: [], role: 'app', name: '', prefix: [] }, groups: parts.slice(0, -1) },
    path: parts.at(-1)!,
    method: read.method(method),
    children: [],
    isOpen,
    callers: new Map(),
    file: at.path,
    line: at.line ?? 1,
    guessed: false,
    origin,
  };
}
