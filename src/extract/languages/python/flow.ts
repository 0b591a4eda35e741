import type { SyntaxNode } from '../../syntax/parser.js';
import {
  ABSENT,
  member,
  SOME_BOOLEAN,
  SOME_NUMBER,
  UNKNOWN,
  type Argument,
  type Expr,
  type Flow,
} from '../../flow/facts.js';
import { PythonDeclarations } from './flow-declarations.js';
import { FlowBuilder } from '../../flow/lower/builder.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { genericOf, isTypeValue, readType } from './types.js';

export async function lower(file: SourceFile): Promise<Flow> {
  return new PythonLowering(new FlowBuilder(true), file.text).flowOf(await file.syntax());
}

class PythonLowering extends PythonDeclarations {
  protected lower(node: SyntaxNode): Expr | void {
    const { builder } = this;
    switch (node.type) {
      case 'comment':
        return;
      case 'integer':
        return { kind: 'number', digits: this.source(node) };
      case 'float':
        return SOME_NUMBER;
      case 'comparison_operator':
        return this.comparison(node);
      case 'not_operator':
        this.children(node);
        return SOME_BOOLEAN;
      case 'identifier':
        return builder.lookup(this.source(node));
      case 'string':
        return this.literal(node);
      case 'concatenated_string':
        return { kind: 'join', parts: this.items(node).map((part) => this.value(part)) };
      case 'none':
        return ABSENT;
      case 'true':
      case 'false':
        return { kind: 'flag', on: node.type === 'true' };
      case 'attribute':
        return member(this.field(node, 'object'), this.nameOf(node, 'attribute'));
      case 'generic_type':
        return this.annotated(node);
      case 'subscript':
        return this.annotated(node) ?? this.indexed(this.field(node, 'value'), node.childForFieldName('subscript'));
      case 'parenthesized_expression':
      case 'await':
      case 'type':
        return this.value(this.items(node)[0]);
      case 'list_splat':
        return { kind: 'spread', of: this.value(node.firstNamedChild) };
      case 'binary_operator':
      case 'boolean_operator':
        return this.binary(node);
      case 'conditional_expression': {
        const [then, test, otherwise] = this.items(node);
        this.taken(test, 'tested');
        return builder.either([this.value(then), this.value(otherwise)], this.source(test));
      }
      case 'list':
      case 'tuple':
      case 'set':
      case 'expression_list':
        return { kind: 'list', items: this.items(node).map((item) => this.value(item)) };
      case 'dictionary':
        return { kind: 'record', fields: this.items(node).map((item) => this.entry(item)), start: node.startIndex };
      case 'call':
        return this.call(node);
      case 'lambda':
        return this.function(node);
      case 'function_definition':
      case 'class_definition':
      case 'decorated_definition':
        return this.set(...this.definition(node));
      case 'import_statement':
      case 'import_from_statement':
        return this.import(node);
      case 'global_statement':
        return this.items(node).forEach((name) => this.globals.add(this.source(name)));
      case 'assignment':
      case 'augmented_assignment':
        return this.assignment(node);
      case 'named_expression':
        this.set(this.nameOf(node), this.field(node, 'value'));
        return builder.lookup(this.nameOf(node));
      case 'delete_statement':
        return node
          .descendantsOfType('subscript')
          .slice(0, 1)
          .forEach((each) => this.bindItem(each));
      case 'as_pattern':
        return this.bind(node.childForFieldName('alias')?.firstNamedChild, this.value(node.firstNamedChild));
      case 'return_statement':
        return builder.returns(this.value(this.items(node)[0]));
      case 'if_statement':
        return this.ifChain([node, ...node.childrenForFieldName('alternative')]);
      case 'for_statement':
        this.bind(node.childForFieldName('left'), { kind: 'item', of: this.field(node, 'right') });
        return this.maybe(() => this.field(node, 'body'));
      case 'list_comprehension':
      case 'set_comprehension':
      case 'generator_expression':
        return this.comprehension(node);
      case 'try_statement':
        return this.tryStatement(node, 'except_clause');
      case 'while_statement':
      case 'except_clause':
      case 'case_clause':
        return this.maybe(() => this.children(node));
      default:
        return this.children(node);
    }
  }

  /** The loops come after the expression that uses their variables. */
  private comprehension(node: SyntaxNode): Expr {
    const [body, ...clauses] = this.items(node);
    let each = UNKNOWN;
    this.builder.block(() => {
      for (const clause of clauses) {
        if (clause.type !== 'for_in_clause') this.value(clause);
        else this.bind(clause.childForFieldName('left'), { kind: 'item', of: this.field(clause, 'right') });
      }
      each = this.value(body);
    });
    return { kind: 'mapped', each };
  }

  /** `Annotated[type, …]` counts as a call, so that its marks can be read, also through an alias. */
  private annotated(node: SyntaxNode): Expr | undefined {
    const { head, name, args: nodes } = genericOf(node)!;
    if (name !== 'Annotated') return undefined;
    const [args, start] = [nodes.map((each) => this.argument(each)), node.startIndex];
    const typeArguments = [readType(nodes[0])];
    return this.builder.call({ callee: this.callee(head), name, args, typeArguments, start, nameStart: start });
  }

  private ifChain([clause, ...rest]: SyntaxNode[]): void {
    if (!clause) return;
    if (clause.type === 'else_clause') return this.children(clause);
    this.ifElse(clause.childForFieldName('condition'), clause.childForFieldName('consequence'), () =>
      this.ifChain(rest),
    );
  }

  private literal(node: SyntaxNode): Expr {
    const parts = node.namedChildren;
    const opening = this.source(parts[0]);
    const holes = parts
      .filter((part) => part.type === 'interpolation')
      .map((hole): [SyntaxNode, Expr] => [hole, this.field(hole, 'expression')]);
    const value = this.string(parts[0]!.endIndex, parts.at(-1)!.startIndex, /r/i.test(opening), holes);
    for (const part of /f/i.test(opening) ? (value.kind === 'join' ? value.parts : [value]) : []) {
      if (part.kind === 'text') part.text = part.text.replace(/([{}])\1/g, '$1');
    }
    return value;
  }

  private binary(node: SyntaxNode): Expr {
    const [left, right] = [this.field(node, 'left'), this.field(node, 'right')];
    const operator = this.nameOf(node, 'operator');
    if (operator === '+') return this.plus(left, right);
    if (operator === 'or') return { kind: 'fallback', value: left, otherwise: right };
    if (operator !== '%') return this.operated(operator);
    const { startIndex: start, endIndex: end } = node;
    const args = (right.kind === 'list' ? right.items : [right]).map((value) => ({ value, start, end }));
    return this.builder.call({ callee: member(left, '%'), name: '%', args, start, nameStart: start });
  }

  private comparison(node: SyntaxNode): Expr {
    const [other, value] = this.items(node).map((each) => this.value(each));
    if (value && /\bin$/.test(this.nameOf(node, 'operators')))
      this.builder.read({ value, as: 'classified', other, start: node.startIndex });
    return SOME_BOOLEAN;
  }

  private entry(node: SyntaxNode): Argument {
    const value = node.childForFieldName('value');
    if (!value) return this.argument(node, undefined, this.value(node.firstNamedChild));
    return this.keyed(node.childForFieldName('key')!, this.argument(value));
  }

  /** A decorator without parentheses counts as a call without arguments. */
  protected call(node: SyntaxNode, decorates?: Expr): Expr {
    const target = node.childForFieldName('function') ?? node;
    const last = target.childForFieldName('attribute') ?? target;
    if (this.source(last) === 'super') return this.builder.lookup('super');
    const name = this.source(last).replace(/^__init__$/, 'super');
    const callee = this.callee(target);
    const list = node.childForFieldName('arguments');
    const args = (list?.type === 'generator_expression' ? [list] : this.items(list)).map((arg) => {
      if (arg.type === 'dictionary_splat') return this.argument(arg, '**', this.value(arg.firstNamedChild));
      if (arg.type !== 'keyword_argument') return this.argument(arg);
      const value = arg.childForFieldName('value')!;
      const asType = decorates && isTypeValue(value) ? readType(value) : undefined;
      return { ...this.argument(value, this.nameOf(arg)), asType };
    });
    const added = /^(append|insert|extend)$/.test(name) ? args.at(-1)?.value : undefined;
    if (added) this.append(this.nameOf(target, 'object'), [name === 'extend' ? { kind: 'spread', of: added } : added]);
    return this.builder.call({ callee, name, args, start: node.startIndex, nameStart: last.startIndex, decorates });
  }

  private assignment(node: SyntaxNode): Expr {
    const target = node.childForFieldName('left');
    let value = this.field(node, 'right');
    if (node.type === 'augmented_assignment') value = this.plus(this.value(target), value);
    const stated = this.stated(node);
    this.bind(target, stated ? this.builder.slot('', value, stated) : value);
    return value;
  }

  private bind(target: SyntaxNode | null | undefined, value: Expr): void {
    if (target?.type === 'identifier') this.set(this.source(target), value);
    else if (target?.type === 'attribute') {
      this.store(target.childForFieldName('object')!, this.nameOf(target, 'attribute'), value);
    } else if (target?.type === 'subscript') this.bindItem(target, value);
    else if (target?.type.includes('pattern')) {
      const whole = this.builder.slot('', value);
      this.items(target).forEach((item, index) => this.bind(item, member(whole, String(index))));
    }
  }

  private bindItem(target: SyntaxNode, value?: Expr): void {
    this.storeAt(target.childForFieldName('value'), target.childForFieldName('subscript'), value);
  }
}
