import { member, type Condition, type Expr, type Question } from '../facts.js';

const NAME = String.raw`(?<name>[\w$.]+)`;
const OTHER = String.raw`(?<other>'[^'\\]*'|"[^"\\]*"|[A-Za-z_][\w.]*)`;

/** The tests by which wrappers tell their callers apart. They are spelt much alike in every language. */
const FORMS: [RegExp, Question['is'], boolean?][] = (
  [
    [NAME, 'truthy'],
    [`${NAME} (?:!==?|is not) (?:null|undefined|None|nil)`, 'given'],
    [`${NAME} (?:===?|is) (?:null|undefined|None|nil)`, 'given', true],
    [`${NAME} ===? ${OTHER}`, 'equal'],
    [`${NAME} !==? ${OTHER}`, 'equal', true],
    [String.raw`${NAME}\.starts[wW]ith\(${OTHER}\)`, 'start'],
    [String.raw`${NAME}\.ends[wW]ith\(${OTHER}\)`, 'end'],
    [String.raw`strings\.HasPrefix\(${NAME}, ${OTHER}\)`, 'start'],
    [String.raw`/\^\(?(?<word>http)[^ |]*/i?\.test\(${NAME}\)`, 'start'],
  ] as const
).map(([form, is, isNegated]) => [new RegExp(`^${form}$`), is, isNegated]);

export interface Names {
  lookup(name: string): Expr;
  /** What a variable holds, if that is a parameter, an item of a loop, or a part of one. */
  givenValue(name: string): Expr | undefined;
}

/** What the source of a test asks of a parameter, if it does. */
export function questionIn(source: string, names: Names): { asks: Question; isNegated: boolean } | undefined {
  for (const [form, is, isNegated = false] of FORMS) {
    const { name, other, word } = form.exec(source)?.groups ?? {};
    if (name === undefined) continue;
    const [variable, ...fields] = name.split('.');
    // A request's method is known to its route, also where the request is a global.
    const given = names.givenValue(variable!) ?? (fields.join() === 'method' ? names.lookup(variable!) : undefined);
    // A field that seems not to be set may have been set since.
    if (!given || (fields.length > 0 && is !== 'equal')) return undefined;
    const subject = fields.reduce(member, given);
    const compared = word ? `"${word}"` : other;
    return { asks: { name, subject, is, other: compared ? operand(compared, names) : undefined }, isNegated };
  }
  return undefined;
}

const OF_SELF =
  /^self\.(?<name>[\w.]+) (?<operator>[=!]=|(?:not )?in) [[({]?(?<words>(?:\s*['"]\w+['"],?)+)\s*[\])}]?$/;

/** `self.action in ("list", "retrieve")`. */
export function testOfSelf(source: string): (Pick<Condition, 'ofSelf'> & { isNegated: boolean }) | undefined {
  const { name, operator = '', words = '' } = OF_SELF.exec(source)?.groups ?? {};
  return name ? { ofSelf: { name, among: words.match(/\w+/g)! }, isNegated: /^(!|not)/.test(operator) } : undefined;
}

function operand(source: string, names: Names): Expr {
  if (/^['"]/.test(source)) return { kind: 'text', text: source.slice(1, -1), start: 0 };
  const [first, ...rest] = source.split('.');
  return rest.reduce(member, names.lookup(first!));
}
