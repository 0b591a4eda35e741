import type { SyntaxNode } from '../../syntax/parser.js';
import { namesChangedIn, withChanges } from '../changes.js';
import type { EnvSyntax } from '../env-syntax.js';
import type { Declaration, Import } from '../facts.js';
import type { Language } from '../language.js';
import { namedAt, nestedDeclarations, scopeIn, type Nesting } from '../nesting.js';
import { childOfType, childrenOf, dottedName, errorLine, field, unparsedIn } from '../../syntax/nodes.js';
import { typed } from '../typed-numbers.js';
import { dataAnnotations } from '../../wire/serialisers/data-annotations.js';
import { systemTextJson } from '../../wire/serialisers/system-text-json.js';
import { modifiersOf, onWire } from './attributes.js';
import { BODIES, readClass, readEnum } from './types.js';
import { builtin, numberType, readValue } from './values.js';

const CLASSES = ['class_declaration', 'record_declaration', 'struct_declaration', 'interface_declaration'];

const NESTING: Nesting = {
  containers: CLASSES,
  functions: ['method_declaration', 'constructor_declaration', 'local_function_statement', 'lambda_expression'],
};

const env: EnvSyntax = {
  mention: /GetEnvironmentVariable/,
  expression: readValue,
  callTypes: ['invocation_expression'],
  call(node) {
    const callee = field(node, 'function')!;
    const args = childrenOf(field(node, 'arguments')).map((argument) => ({
      node: childrenOf(argument).at(-1) ?? argument,
      keyword: field(argument, 'name')?.text,
    }));
    return { callee: dottedName(callee) ?? `_.${field(callee, 'name')?.text}`, args };
  },
  readers: /(^|\.)GetEnvironmentVariable$/,
  functionTypes: NESTING.functions,
  signature(node) {
    const list = field(node, 'parameters');
    const parameters = list?.type === 'implicit_parameter' ? [list] : childrenOf(list);
    return {
      name: field(node, 'name')?.text,
      parameters: parameters.map((each) => (field(each, 'name') ?? each).text),
      method: node.type === 'method_declaration' && !modifiersOf(node).includes('static'),
    };
  },
  variables: (within) =>
    within.descendantsOfType(['variable_declarator', 'assignment_expression', 'foreach_statement']).map((node) => {
      const name = (field(node, 'name') ?? field(node, 'left'))?.text ?? '';
      if (node.type === 'foreach_statement') return { name, value: field(node, 'right'), loop: node };
      return { name, value: node.type === 'variable_declarator' ? initialValue(node) : undefined };
    }),
  scope: (node) => scopeIn(NESTING, node),
};

export const language: Language = {
  converterOf: (type) => ({
    words: ['JsonConverter', type],
    pattern: new RegExp(String.raw`:\s*JsonConverter<${type}[<>?]`),
  }),
  async declarations(file) {
    const root = await file.syntax();
    const imports = root.descendantsOfType('using_directive').flatMap(readUsing);
    const settings = {
      usesJsonNet: imports.some(({ from }) => from.startsWith('Newtonsoft')),
      oblivious: /^\s*#nullable\s+disable/m.test(file.text),
    };
    const namespace = field(
      root.descendantsOfType(['namespace_declaration', 'file_scoped_namespace_declaration'])[0],
      'name',
    );
    return {
      package: namespace && dottedName(namespace),
      imports,
      declarations: withChanges(
        nestedDeclarations(root, NESTING, {
          ...Object.fromEntries(CLASSES.map((type) => [type, (node: SyntaxNode) => readClass(node, settings)])),
          enum_declaration: readEnum,
          field_declaration: readConstants,
          local_declaration_statement: readConstants,
          property_declaration: readStaticProperty,
        }),
        namesChangedIn(staticConstructors(root, file.text)),
      ),
      unparsed: unparsedIn(root, file.text, BODIES),
    };
  },
  env,
  builtin,
  serialisers: [systemTextJson, dataAnnotations],
  onWire,
  partOfType: (name) =>
    new RegExp(`\\bpartial\\s+(?:class|record|struct|interface)\\s+(?:class\\s+|struct\\s+)?${name}\\b`),
  emptyBases: /^(System\.)?(Object|EventArgs|IDisposable|IEquatable|IComparable|ICloneable)$/,
};

function staticConstructors(root: SyntaxNode, text: string): SyntaxNode[] {
  const all = /\bstatic\s+\w+\s*\(\s*\)/.test(text) ? root.descendantsOfType('constructor_declaration') : [];
  return all.filter((each) => modifiersOf(each).includes('static'));
}

function readUsing(node: SyntaxNode): Import[] {
  const from = dottedName(childrenOf(node).at(-1) ?? node);
  if (from === undefined) return [];
  const alias = field(node, 'name');
  if (!alias || !childOfType(node, '=')) return [{ local: '*', from }];
  const parts = from.split('.');
  return [{ local: alias.text, from: parts.slice(0, -1).join('.'), name: parts.at(-1) }];
}

function readConstants(node: SyntaxNode): Declaration[] {
  if (!modifiersOf(node).some((modifier) => modifier === 'const' || modifier === 'static')) return [];
  const variables = childOfType(node, 'variable_declaration');
  return childrenOf(variables).flatMap((declarator) =>
    declarator.type === 'variable_declarator'
      ? constant(declarator, initialValue(declarator), field(variables, 'type'), node)
      : [],
  );
}

/** `static string Version => "1";` and `static string Version { get; } = "1";`. */
function readStaticProperty(node: SyntaxNode): Declaration[] {
  if (!modifiersOf(node).includes('static')) return [];
  const value = field(node, 'value');
  return constant(
    node,
    value?.type === 'arrow_expression_clause' ? childrenOf(value)[0] : value,
    field(node, 'type'),
    node,
  );
}

function constant(
  holder: SyntaxNode,
  value: SyntaxNode | undefined,
  type: SyntaxNode | undefined,
  whole: SyntaxNode,
): Declaration[] {
  const name = field(holder, 'name');
  if (!name || !value) return [];
  return [
    { ...namedAt(name), value: typed(readValue(value), numberType(type?.text)), broken: errorLine(whole, ['block']) },
  ];
}

function initialValue(declarator: SyntaxNode): SyntaxNode | undefined {
  return childOfType(declarator, '=') && childrenOf(declarator).at(-1);
}
