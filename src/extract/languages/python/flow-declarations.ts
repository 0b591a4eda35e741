import type { SyntaxNode } from '../../syntax/parser.js';
import { ABSENT, member, UNKNOWN, type Expr, type FlowClass } from '../../flow/facts.js';
import { Lowering } from '../../flow/lower/lowering.js';
import type { TypeExpr } from '../facts.js';
import { readType } from './types.js';

/** The declarations of Python: imports, functions and classes. */
export abstract class PythonDeclarations extends Lowering {
  /** The names that the function being lowered has declared `global`. */
  protected globals = new Set<string>();

  protected abstract call(node: SyntaxNode, decorates?: Expr): Expr;

  protected import(node: SyntaxNode): void {
    const from = this.nameOf(node, 'module_name');
    if (node.lastNamedChild?.type === 'wildcard_import') this.builder.flow.reexports.push(from);
    for (const each of node.childrenForFieldName('name')) {
      const alias = this.nameOf(each, 'alias');
      const name = alias ? this.nameOf(each) : this.source(each);
      const top = name.split('.')[0]!;
      if (from) this.set(alias || name, member({ kind: 'import', from }, name));
      else this.set(alias || top, { kind: 'import', from: alias ? name : top });
    }
  }

  protected definition(node: SyntaxNode, owner?: Expr): [name: string, value: Expr] {
    const defined = node.childForFieldName('definition') ?? node;
    const decorators = defined === node ? [] : node.namedChildren.filter((child) => child.type === 'decorator');
    const has = (name: string): boolean => decorators.some((each) => this.source(each).trim().endsWith(name));
    let value =
      defined.type === 'class_definition' ? this.class(defined) : this.function(defined, owner, has('staticmethod'));
    for (const { firstNamedChild: call } of decorators) if (call) this.call(call, value);
    const start = node.startIndex;
    if (has('property')) value = this.builder.call({ callee: value, name: '', args: [], start, nameStart: start });
    return [this.sharedName(defined), value];
  }

  protected function(node: SyntaxNode, owner?: Expr, isStatic = false): Expr {
    return this.builder.function({ name: this.sharedName(node), start: node.startIndex, owner }, (fn, id) => {
      this.globals = new Set();
      fn.returnType = this.stated(node, 'return_type');
      const nodes = this.items(node.childForFieldName('parameters')).filter((each) => !/separator/.test(each.type));
      if (owner && !isStatic)
        this.builder.declare(this.source(nodes.shift()), { kind: 'typed', type: owner, self: true });
      for (const each of nodes) {
        const [, stars, name = ''] = /^(\**)([^\s:=]*)/.exec(this.source(each))!;
        const [type, initial] = [each.childForFieldName('type'), each.childForFieldName('value')];
        const parameter = this.parameter(fn, id, {
          name,
          type: type ? this.value(type) : undefined,
          statedType: this.stated(each),
          initial: initial ? this.value(initial) : undefined,
          rest: stars ? (stars === '*' ? 'list' : 'record') : undefined,
        });
        this.builder.declare(name, parameter);
      }
      const result = this.field(node, 'body');
      if (node.type === 'lambda') this.builder.returns(result);
    });
  }

  private sharedName(definition: SyntaxNode): string {
    return this.nameOf(definition).replace(/^__init__$/, 'constructor');
  }

  private class(node: SyntaxNode): Expr {
    // `Base[T]` is `Base`, and `metaclass=…` is no base.
    const bases = this.items(node.childForFieldName('superclasses'))
      .filter((base) => base.type !== 'keyword_argument')
      .map((base) => this.value(base.type === 'subscript' ? base.childForFieldName('value') : base));
    const [type, declared] = this.builder.class(this.nameOf(node), bases);
    this.builder.block(() => {
      this.builder.declare('super', bases[0] ?? UNKNOWN);
      for (const each of this.items(node.childForFieldName('body'))) this.classMember(each, type, declared);
    });
    return type;
  }

  private classMember(node: SyntaxNode, type: Expr, declared: FlowClass): void {
    const assignment = node.type === 'assignment' ? node : node.firstNamedChild;
    if (node.type.endsWith('_definition')) {
      const [name, value] = this.definition(node, type);
      declared.members.push({ name, value });
      if (value.kind === 'class') this.builder.declare(name, value);
    } else if (assignment?.type === 'assignment') {
      const name = this.nameOf(assignment, 'left');
      const value = this.field(assignment, 'right');
      this.builder.declare(name, value);
      this.builder.store({ kind: 'typed', type }, name, value, { start: assignment.startIndex });
      declared.fields.push({ name, value: this.field(assignment, 'type') });
    }
  }

  protected stated(node: SyntaxNode, field = 'type'): TypeExpr | undefined {
    const type = node.childForFieldName(field);
    return type ? readType(type) : undefined;
  }

  /** The first assignment in a function declares the name there. */
  protected set(name: string, value: Expr): void {
    if (!this.globals.has(name) && !this.builder.isLocal(name)) this.builder.declare(name, ABSENT);
    this.builder.assign(name, value);
  }
}
