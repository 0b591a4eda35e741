import type { SyntaxNode } from '../../syntax/parser.js';
import {
  binaryExpr,
  exprReader,
  formatted,
  nameExpr,
  numberLiteral,
  objectOfPairs,
  stringLiteral,
  text,
  unaryExpr,
  unescape,
  unknown,
  wordLiteral,
  type ExprReader,
} from '../expressions.js';
import type { ConstExpr } from '../facts.js';
import { childrenOf, dottedName, field } from '../../syntax/nodes.js';

const first = (node: SyntaxNode): ConstExpr => readValue(childrenOf(node)[0]);
const list = (node: SyntaxNode): ConstExpr => ({ kind: 'list', items: childrenOf(node).map(readValue) });

export const readValue: ExprReader = exprReader({
  string: readString,
  concatenated_string: (node) => ({ kind: 'template', parts: childrenOf(node).map(readValue) }),
  integer: numberLiteral,
  float: numberLiteral,
  true: (node) => wordLiteral(node, 'true'),
  false: (node) => wordLiteral(node, 'false'),
  none: (node) => wordLiteral(node, 'null'),
  identifier: nameExpr,
  attribute: nameExpr,
  subscript(node) {
    const [object, key] = [dottedName(field(node, 'value')!), readValue(field(node, 'subscript'))];
    return object && key.kind === 'string' && !/\benviron$/.test(object)
      ? { kind: 'name', name: `${object}.${key.value}` }
      : undefined;
  },
  parenthesized_expression: first,
  unary_operator: (node) => unaryExpr(node, readValue),
  binary_operator(node) {
    const isFormat = field(node, 'operator')?.text === '%' && field(node, 'left')?.type === 'string';
    if (!isFormat) return binaryExpr(node, readValue);
    const args = readValue(field(node, 'right'));
    return formatted(readValue(field(node, 'left')), /%[sd]/, args.kind === 'list' ? args.items : [args]);
  },
  list,
  tuple: list,
  set: list,
  expression_list: list,
  list_splat: (node) => ({ kind: 'spread', of: first(node) }),
  dictionary: (node) => ({
    kind: 'object',
    entries: childrenOf(node).map((entry) =>
      entry.type === 'pair'
        ? { key: readValue(field(entry, 'key')), value: readValue(field(entry, 'value')) }
        : { value: first(entry) },
    ),
  }),
  list_comprehension: readComprehension,
  set_comprehension: readComprehension,
  generator_expression: readComprehension,
  call: readCall,
});

function readString(node: SyntaxNode): ConstExpr {
  const children = node.namedChildren;
  const prefix = /^\w*/.exec(node.text)![0].toLowerCase();
  // An escape that Python does not know keeps its backslash.
  const cooked = (raw: string): string =>
    prefix.includes('r')
      ? raw
      : unescape(
          raw.replace(/\\([^])/g, (all, next: string) => (/[\n\\'"abfnrtv0-7xuU]/.test(next) ? all : `\\${all}`)),
        );
  if (!prefix.includes('f'))
    return stringLiteral(node, cooked(children.find(({ type }) => type === 'string_content')?.text ?? ''));
  const parts = children.slice(1, -1).map((child) => {
    if (child.type !== 'interpolation') return text(cooked(child.text.replace(/\{\{|\}\}/g, (pair) => pair[0]!)));
    return child.children.length > 3 ? unknown(child) : readValue(field(child, 'expression'));
  });
  return { kind: 'template', parts };
}

/** `[each.value for each in Status]`. */
function readComprehension(node: SyntaxNode): ConstExpr | undefined {
  const [body, loop, ...more] = childrenOf(node);
  const variable = field(loop, 'left')?.text;
  if (more.length > 0 || !variable) return undefined;
  const of = readValue(field(loop, 'right'));
  if (body!.text === `${variable}.name`) return { kind: 'keys', of };
  return body!.text === `${variable}.value` ? { kind: 'values', of } : undefined;
}

/** A call taken apart. `name` is the last part of the callee. */
export interface CallSyntax {
  callee: string;
  name: string;
  args: SyntaxNode[];
  keywords: Map<string, SyntaxNode>;
}

export function callOf(node: SyntaxNode | undefined): CallSyntax | undefined {
  if (node?.type !== 'call') return undefined;
  const callee = field(node, 'function')!;
  const name = (field(callee, 'attribute') ?? callee).text;
  return { callee: dottedName(callee) ?? `_.${name}`, name, ...argumentsOf(field(node, 'arguments')) };
}

export function argumentsOf(list: SyntaxNode | undefined): Pick<CallSyntax, 'args' | 'keywords'> {
  const all = list?.type === 'generator_expression' ? [list] : childrenOf(list);
  const named = all.filter(({ type }) => type === 'keyword_argument');
  return {
    args: all.filter((each) => !named.includes(each)),
    keywords: new Map(named.map((each) => [field(each, 'name')!.text, field(each, 'value')!])),
  };
}

function readCall(node: SyntaxNode): ConstExpr | undefined {
  const { callee, name, args, keywords } = callOf(node)!;
  if (callee === 'dict' && args.length === 0) {
    return {
      kind: 'object',
      entries: [...keywords].map(([key, value]) => ({ key: text(key, value), value: readValue(value) })),
    };
  }
  const receiver = (): ConstExpr => readValue(field(field(node, 'function'), 'object'));
  if (name === 'format') return formatted(receiver(), /\{\}/, args.map(readValue));
  if (args.length === 0 && (name === 'upper' || name === 'lower' || name === 'keys' || name === 'values')) {
    return callee === name ? undefined : { kind: name, of: receiver() };
  }
  if (callee === 're.compile') return readValue(args[0]);
  if (args.length !== 1 || keywords.size > 0) return undefined;
  const of = readValue(args[0]);
  if (/^(frozenset|set|list|tuple|sorted)$/.test(callee)) return { kind: 'iterate', of };
  if (/^(dict|OrderedDict|MappingProxyType)$/.test(name)) return objectOfPairs(of) ?? of;
  if (name === 'get_args') return { kind: 'values', of };
  if (callee === 'str') return { kind: 'template', parts: [of] };
  if (callee === 'len') return { kind: 'length', of };
  if (callee === 'int' || callee === 'float') return { kind: 'cast', to: callee === 'int' ? 'big' : 'float', of };
  return undefined;
}
