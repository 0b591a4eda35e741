// The properties of a request's type that its FluentValidation validator demands.
import { classNamed, simpleName } from '../../flow/stated.js';
import type { World } from '../../flow/world.js';
import { placeAt } from '../../wire/sketch.js';
import type { Effect } from '../handler-rules.js';

const RULE = /^\s*RuleFor\(\s*\(?(\w+)\)?\s*=>\s*\1\.(\w+)\s*\)([^;]*);/gm;
const ONLY_SOMETIMES = /\.(When|Unless)(Async)?\(|\bSeverity\.(Warning|Info)\b/;

/** For the types that a handler binds. A validator is taken to run, whether a filter, a pipeline or the handler calls it. */
export function demandedByValidators(world: World, effects: Effect[]): Effect[] {
  return effects.flatMap((effect) => {
    if (effect.does !== 'binds' || effect.type.kind !== 'declared' || effect.type.type.kind !== 'named') return [];
    const type = simpleName(effect.type.type);
    const head = new RegExp(String.raw`:\s*AbstractValidator<${type}>`);
    const files = world.program.matching({ family: 'dotnet', pattern: /:\s*AbstractValidator</ });
    const [file, ...rivals] = files.filter(({ text }) => head.test(text));
    if (!file || rivals.length > 0) return [];
    const owner = classNamed(world, effect.type.type, file);
    if (!owner) return [];
    const start = file.text.search(head);
    const [body = ''] = file.text.slice(start).split(/\bclass\s/);
    // A rule in a further block is under `When`, in a rule set or in a branch.
    const depthAt = (offset: number): number =>
      body.slice(0, offset).split('{').length - body.slice(0, offset).split('}').length;
    return [...body.matchAll(RULE)].flatMap(({ 0: all, 2: name, 3: rules = '', index }): Effect[] => {
      if (ONLY_SOMETIMES.test(rules) || depthAt(index) !== 2 || !refusesAbsence(rules, name!, owner.scope.file.text))
        return [];
      const at = placeAt(file, start + index + all.indexOf('RuleFor'));
      return [{ does: 'reads', part: effect.part, steps: [name!], isOfBound: true, isRequired: true, at }];
    });
  });
}

/** An absent property keeps its first value, or the zero of its type. `source` declares it. */
function refusesAbsence(rules: string, property: string, source: string): boolean {
  const declaration = new RegExp(String.raw`(\S+)\s+${property}\s*(?:\{[^}]*\}|(?=[,)=]))\s*(?:=\s*([^;,)]+))?`);
  const [, type = '', first = 'null'] = declaration.exec(source) ?? [];
  const isNull = /^(null|default)!?$/.test(first.trim());
  if (rules.includes('.NotEmpty(')) return isNull || /^(""|string\.Empty)$/i.test(first.trim());
  return rules.includes('.NotNull(') && isNull && /\bstring$|[?>\]]$/.test(type);
}
