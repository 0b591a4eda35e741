import { flag } from '../../syntax/nodes.js';
import type { SyntaxNode } from '../../syntax/parser.js';
import { ABSENT, bound, member, unaliased, UNKNOWN, type Argument, type Expr, type Flow } from '../../flow/facts.js';
import { childrenOf } from '../../syntax/nodes.js';
import type { TypeExpr } from '../facts.js';
import { JavaScriptOperators, mayGiveNothing } from './flow-operators.js';
import { isSchema, readSchema } from './schemas.js';
import { readType } from './types.js';

/** The attributes whose value a browser requests. */
export const URL_ATTRIBUTE =
  /^(?:href|src|action|formaction|poster|[\w-]*url|endpoint|hx-(?:get|post|put|patch|delete))$/i;

export class JavaScriptLowering extends JavaScriptOperators {
  protected lower(node: SyntaxNode): Expr | void {
    const { builder } = this;
    switch (node.type) {
      case 'comment':
      case 'regex':
      case 'jsx_text':
      case 'jsx_closing_element':
      case 'interface_declaration':
      case 'ambient_declaration':
        return;
      case 'identifier':
      case 'this':
      case 'super':
        return this.variable(this.source(node));
      case 'string':
        return this.string(node.startIndex + 1, node.endIndex - 1);
      case 'template_string':
        return this.template(node);
      case 'number':
        return { kind: 'number', digits: this.source(node) };
      case 'null':
      case 'undefined':
        return ABSENT;
      case 'true':
      case 'false':
        return { kind: 'flag', on: node.type === 'true' };
      case 'member_expression':
        return this.property(node);
      case 'subscript_expression':
        return this.indexed(this.receiver(node), node.childForFieldName('index'));
      case 'parenthesized_expression':
      case 'await_expression':
      case 'satisfies_expression':
      case 'non_null_expression':
      case 'jsx_expression':
        return this.value(this.items(node)[0]);
      case 'as_expression':
        return this.cast(this.value(this.items(node)[0]), this.items(node)[1]);
      case 'type_assertion':
        return this.cast(this.value(node.lastNamedChild), node.firstNamedChild?.firstNamedChild);
      case 'unary_expression':
        return this.unary(this.nameOf(node, 'operator'), node.lastNamedChild!);
      case 'spread_element':
        return { kind: 'spread', of: this.value(node.firstNamedChild) };
      case 'binary_expression':
        return this.binary(node);
      case 'ternary_expression':
        this.taken(node.childForFieldName('condition'), 'tested');
        return builder.either(
          [this.field(node, 'consequence'), this.field(node, 'alternative')],
          this.nameOf(node, 'condition'),
        );
      case 'array':
        return { kind: 'list', items: this.items(node).map((item) => this.value(item)) };
      case 'object':
        return this.object(node);
      case 'call_expression':
        return this.call(node, node.childForFieldName('function')!);
      case 'new_expression':
        return this.call(node, node.childForFieldName('constructor')!);
      case 'arrow_function':
      case 'function_expression':
      case 'generator_function':
        return this.function(node, this.nameOf(node));
      case 'function_declaration':
      case 'generator_function_declaration':
        return builder.assign(this.nameOf(node), this.function(node, this.nameOf(node)));
      case 'class':
        return this.class(node);
      case 'class_declaration':
      case 'abstract_class_declaration':
        return builder.declare(this.nameOf(node), this.class(node));
      case 'enum_declaration':
        return builder.declare(this.nameOf(node), this.enum(node));
      case 'type_alias_declaration':
        return builder.declare(this.nameOf(node), this.type(node.childForFieldName('value')) ?? UNKNOWN);
      case 'import_statement':
        return this.import(node);
      case 'export_statement':
        return this.export(node);
      case 'variable_declarator':
        return this.bind(
          node.childForFieldName('name'),
          this.named(node.childForFieldName('value'), this.nameOf(node)),
          this.stated(node) ?? this.schema(node.childForFieldName('value')),
        );
      case 'assignment_expression':
      case 'augmented_assignment_expression':
        return this.assignment(node);
      case 'return_statement':
        return builder.returns(this.value(this.items(node)[0]));
      case 'statement_block':
        return builder.block(() => this.statements(node));
      case 'if_statement':
        return this.ifElse(node.childForFieldName('condition'), node.childForFieldName('consequence'), () =>
          this.field(node, 'alternative'),
        );
      case 'for_in_statement':
        return builder.block(() => {
          this.bind(node.childForFieldName('left'), this.looped(node));
          this.maybe(() => this.field(node, 'body'));
        });
      case 'switch_statement':
        return this.switch(node);
      case 'for_statement':
      case 'while_statement':
        return this.maybe(() => this.children(node));
      case 'try_statement':
        return this.tryStatement(node, 'catch_clause');
      case 'catch_clause':
        return builder.block(() => {
          this.bind(node.childForFieldName('parameter'), UNKNOWN);
          this.maybe(() => this.field(node, 'body'));
        });
      case 'jsx_opening_element':
      case 'jsx_self_closing_element':
        return this.element(node);
      default:
        return this.children(node);
    }
  }

  protected variable(name: string): Expr {
    return this.builder.lookup(name);
  }

  protected assignVariable(name: string, value: Expr): void {
    this.builder.assign(name, value);
  }

  /** A function takes the name of the variable or field that holds it. */
  private named(node: SyntaxNode | null, name: string, self?: Expr): Expr {
    if (node?.type === 'arrow_function') return this.function(node, name);
    if (node?.type === 'function_expression') return this.function(node, name, self);
    const value = this.value(node);
    const { calls, functions } = this.builder.flow;
    const kept = value.kind === 'call' && calls[value.id]!.name === 'useCallback' && calls[value.id]!.args[0]?.value;
    if (kept && kept.kind === 'function') functions[kept.id]!.name ||= name;
    return value;
  }

  /** A CommonJS module may use what it has exported. */
  private property(node: SyntaxNode): Expr {
    const name = this.nameOf(node, 'property');
    const object = this.receiver(node);
    const exported = object.kind === 'member' || object.kind === 'name' ? exportNamed(this.source(node)) : undefined;
    return (exported && bound(this.builder.flow.exports, exported)) || member(object, name);
  }

  private template(node: SyntaxNode): Expr {
    const holes = node.namedChildren
      .filter((child) => child.type === 'template_substitution')
      .map((hole): [SyntaxNode, Expr] => [hole, this.value(this.items(hole)[0])]);
    return this.string(node.startIndex + 1, node.endIndex - 1, false, holes);
  }

  /** A schema of an object that is written where it is used. */
  private schema(node: SyntaxNode | null | undefined): TypeExpr | undefined {
    const isObject =
      node?.type === 'call_expression' && /^\w+\s*\.\s*\w*object\(/i.test(this.source(node).slice(0, 40));
    return isObject && isSchema(node) ? readSchema(node) : undefined;
  }

  protected override argument(node: SyntaxNode, name?: string, value?: Expr): Argument {
    return { ...super.argument(node, name, value), asType: this.schema(node) };
  }

  private object(node: SyntaxNode): Expr {
    const fields: Argument[] = [];
    const record: Expr = { kind: 'record', fields, start: node.startIndex };
    // `this` in a method is the record, with whatever a framework has added to it.
    const spreads = [UNKNOWN, record].map((value) => ({ value, start: 0, end: 0 }));
    const self: Expr = { kind: 'record', fields: spreads };
    for (const item of this.items(node)) {
      if (item.type === 'pair') {
        const name = this.nameOf(item, 'key').replace(/^['"]|['"]$/g, '');
        const value = item.childForFieldName('value')!;
        const field = this.argument(value, name, this.named(value, name, self));
        const computed = name.startsWith('[') ? item.firstNamedChild?.firstNamedChild : undefined;
        fields.push(computed ? this.keyed(computed, field) : field);
      } else if (item.type === 'method_definition') {
        fields.push(this.argument(item, this.nameOf(item), this.method(item, self)));
      } else if (item.type === 'spread_element') {
        const isConditional = flag(mayGiveNothing(item.firstNamedChild));
        fields.push({ ...this.argument(item, undefined, this.value(item.firstNamedChild)), isConditional });
      } else fields.push(this.argument(item, this.source(item), this.variable(this.source(item))));
    }
    return record;
  }

  /** One without parentheses counts as a call without arguments. */
  protected decorator(node: SyntaxNode, decorates: Expr): void {
    this.call(node, node.childForFieldName('function') ?? node, decorates);
  }

  private call(node: SyntaxNode, target: SyntaxNode, decorates?: Expr): Expr {
    // The grammar reads `await f<T>(x)` as a call of `await f`.
    if (target.type === 'await_expression') target = target.firstNamedChild!;
    const property = target.childForFieldName('property');
    const name = property || /^(identifier|import|super)$/.test(target.type) ? this.source(property ?? target) : '';
    const callee = this.callee(target);
    const list = node.childForFieldName('arguments');
    const nodes = list?.type === 'template_string' ? [list] : this.items(list);
    const isLoop = callee.kind === 'member' && /^(forEach|map)$/.test(name) && /function/.test(nodes[0]?.type ?? '');
    const args = isLoop
      ? [this.argument(nodes[0]!, undefined, this.function(nodes[0]!, '', undefined, { kind: 'item', of: callee.of }))]
      : nodes.map((arg) => this.argument(arg));
    const first = args[0]?.value;
    if (!property && /^(require|import)$/.test(name) && first?.kind === 'text') {
      return { kind: 'import', from: first.text };
    }
    if (name === 'isArray' && first) this.builder.read({ value: first, as: 'classified', start: node.startIndex });
    if (name === 'assign' && first?.kind === 'member' && this.source(nodes[0]) === `this.${first.name}`)
      this.builder.store(first.of, first.name, {
        kind: 'record',
        fields: args.with(0, { ...args[0]!, value: UNKNOWN }),
      });
    // A set that starts with some members is followed as a list.
    if (name === 'Set' && first?.kind === 'list') return first;
    const addsToSet = name === 'add' && callee.kind === 'member' && isList(this.builder.flow, callee.of);
    if ((name === 'push' || addsToSet) && first) this.append(this.nameOf(target, 'object'), [first]);
    if (name === 'forEach' && callee.kind === 'member' && nodes[0]?.type === 'identifier')
      this.callForEach(nodes[0], callee.of);
    const typeArguments = node.childForFieldName('type_arguments');
    const schema = /^(safeP|p)arse|^validate/.test(name) && this.schema(target.childForFieldName('object'));
    return this.builder.call({
      callee,
      name,
      args,
      typeArguments: typeArguments ? childrenOf(typeArguments).map(readType) : schema ? [schema] : undefined,
      decorates,
      start: node.startIndex,
      nameStart: (property ?? target).startIndex,
    });
  }

  /** `list.forEach(visit)` calls `visit` with each item. */
  private callForEach(visit: SyntaxNode, list: Expr): void {
    const args = [this.argument(visit, undefined, { kind: 'item', of: list })];
    const start = visit.startIndex;
    this.builder.call({ callee: this.value(visit), name: this.source(visit), args, start, nameStart: start });
  }

  private assignment(node: SyntaxNode): Expr {
    const target = node.childForFieldName('left')!;
    const written = this.source(target);
    const name = this.nameOf(target, 'property') || written;
    const operator = this.nameOf(node, 'operator');
    let value = this.named(node.childForFieldName('right'), name);
    if (operator === '+=') value = this.plus(this.value(target), value);
    else if (/^(\|\||\?\?)=$/.test(operator)) value = { kind: 'fallback', value: this.value(target), otherwise: value };

    const exported = exportNamed(written);
    if (exported) this.builder.flow.exports.push({ name: exported, value });
    else if (target.type === 'identifier') this.assignVariable(name, value);
    else if (target.type === 'member_expression') this.store(target.childForFieldName('object')!, name, value);
    else if (target.type === 'subscript_expression')
      this.storeAt(target.childForFieldName('object'), target.childForFieldName('index'), value);
    return value;
  }

  private element(node: SyntaxNode): void {
    const tag = this.nameOf(node);
    const props = node.childrenForFieldName('attribute').map((each) => this.attribute(each));
    if (!/^[A-Z]|\./.test(tag)) return;
    const component = this.callee(node.childForFieldName('name')!);
    this.builder.flow.elements.push({ tag, component, props, start: node.startIndex });
  }

  private attribute(node: SyntaxNode): Argument {
    const [key, content] = this.items(node);
    if (node.type !== 'jsx_attribute') return this.argument(node, undefined, this.value(key?.firstNamedChild));
    const name = this.source(key);
    const value: Expr = content ? this.value(content) : { kind: 'flag', on: true };
    if (URL_ATTRIBUTE.test(name)) this.builder.flow.attributes.push({ name, value });
    return this.argument(content ?? node, name, value);
  }
}

/** The export that `module.exports` or `exports.name` stands for. */
function exportNamed(source: string): string | undefined {
  const match = /^(?:module\.)?exports(?:\.([\w$]+))?$/.exec(source);
  return match ? (match[1] ?? 'default') : undefined;
}

function isList(flow: Flow, expr: Expr): boolean {
  const value = unaliased(flow, expr);
  return value.kind === 'either' ? value.of.every((each) => isList(flow, each)) : value.kind === 'list';
}
