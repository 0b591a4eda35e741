// Dart's libraries, classes and functions in a file's flow.
import { ABSENT, UNKNOWN, type Argument, type Expr } from '../../flow/facts.js';
import type { WrittenParameter } from '../../flow/lower/classes.js';
import { childOfType, field } from '../../syntax/nodes.js';
import type { SyntaxNode } from '../../syntax/parser.js';
import type { TypeExpr } from '../facts.js';
import { derivedFields } from './classes.js';
import { DartDerived } from './flow-derived.js';
import {
  argumentsOf,
  CLASSES,
  directivesOf,
  functionName,
  initialOf,
  membersOf,
  nameIn,
  parametersOf,
  signatureOf,
  typeIn,
  typesIn,
  variablesOf,
} from './syntax.js';

export abstract class DartDeclarations extends DartDerived {
  override file(root: SyntaxNode): void {
    const { flow } = this.builder;
    flow.visible = [];
    for (const { kind, from, prefix } of directivesOf(root)) {
      if (prefix) this.builder.declare(prefix, { kind: 'import', from });
      else (kind === 'export' || kind === 'part' ? flow.reexports : flow.visible).push(from);
    }
    for (const node of this.items(root)) {
      if (CLASSES.includes(node.type)) this.declaredClass(node);
      else if (node.type === 'function_declaration') this.declaredFunction(node);
      else if (node.isError) this.children(node);
      else this.properties(node, true);
    }
  }

  /** No client that is read goes by annotations. */
  protected annotation(): undefined {
    return undefined;
  }

  protected arguments(call: SyntaxNode): Argument[] {
    return argumentsOf(call).map(({ node, keyword }) => this.argument(node, keyword));
  }

  private declaredClass(node: SyntaxNode): void {
    const parent = field(node, 'superclass');
    // An extension, or a mixin that is `on` a type, has that type's members as a subclass would.
    const extended = /^(extension|mixin)_/.test(node.type) ? typesIn(node) : [];
    const bases = [...typesIn(childOfType(parent, 'mixins')), ...typesIn(parent), ...extended];
    const members = membersOf(node).map((each) => each.node);
    const isStatic = (member: SyntaxNode): boolean => /^static\b/.test(this.source(member));
    this.class(this.source(nameIn(node)), bases, [], () => {
      for (const member of members) {
        const names = isConstructor(member) ? [] : [functionName(member), ...variablesOf(member).map(nameIn)];
        for (const name of names) if (name) this.announce(this.source(name), isStatic(member));
      }
      for (const member of members) {
        if (signatureOf(member)) this.declaredFunction(member);
        else this.properties(member, isStatic(member));
      }
      const fields = derivedFields(node);
      if (fields) this.derive(this.source(nameIn(node)), node.startIndex, fields);
    });
  }

  /** The first value of a variable that may be set again is only a default. */
  private properties(node: SyntaxNode, isStatic: boolean): void {
    const type = required(typeIn(node));
    const isFinal = node.type.startsWith('static_final') || childOfType(node, 'final_builtin', 'const_builtin');
    for (const each of variablesOf(node)) {
      const [name, value] = [this.source(nameIn(each)), this.value(initialOf(each))];
      const keepsValue = value !== ABSENT && (isFinal || value.kind === 'call');
      const named = type?.kind === 'named' ? type : undefined;
      const isSetting = isStatic && !(named && this.owner);
      this.property(name, named, keepsValue ? value : isSetting ? UNKNOWN : undefined, isStatic);
    }
  }

  protected declaredFunction(node: SyntaxNode): void {
    const [signature, written] = [signatureOf(node), functionName(node)];
    if (!signature || !written) return;
    const isUnnamed = isConstructor(node) && this.source(written) === this.owner?.declared.name;
    const name = isUnnamed ? 'constructor' : this.source(written);
    const value = this.functionOf(name, written.startIndex, signature, node);
    const hasBody = field(node, 'body') !== undefined || isConstructor(node);
    if (signature.type === 'getter_signature' && hasBody) {
      const place = { start: written.startIndex, nameStart: written.startIndex };
      this.property(name, undefined, this.builder.call({ callee: value, name, args: [], ...place }), !this.owner);
    } else if (!/^[gs]etter_/.test(signature.type)) this.method(name, value, hasBody);
  }

  protected functionOf(name: string, start: number, signature: SyntaxNode, node: SyntaxNode): Expr {
    const written = parametersOf(signature);
    const parameters = (): WrittenParameter[] =>
      written.map((each) => ({
        name: this.source(each.name),
        statedType: required(typeIn(each.node)) ?? (each.setsField ? this.typeOfField(each.name) : undefined),
        initial: each.initial && this.value(each.initial),
        annotations: [],
      }));
    return this.function(name, start, parameters, (fn) => {
      fn.returnClass = this.classOf(typeIn(signature));
      for (const each of written.filter(({ setsField }) => setsField))
        this.setField(each.name, this.builder.lookup(this.source(each.name)));
      this.initialisers(childOfType(field(node, 'signature') ?? node, 'initializers'));
      const body = field(node, 'body');
      const value = this.value(this.items(body).at(-1));
      if (childOfType(body, '=>')) this.builder.returns(value);
      else if (/^(constant_)?constructor_/.test(signature.type)) this.builder.returns(this.self ?? UNKNOWN);
      else if (!body || body.hasError) fn.isBodiless = true;
    });
  }

  private initialisers(list: SyntaxNode | undefined): void {
    for (const entry of this.items(list)) {
      const [set, start] = [childOfType(entry, 'field_initializer'), entry.startIndex];
      if (set) this.setField(nameIn(set), this.value(initialOf(set)));
      else if (childOfType(entry, 'super'))
        this.builder.call({ callee: UNKNOWN, name: 'super', args: this.arguments(entry), start, nameStart: start });
    }
  }

  private typeOfField(name: SyntaxNode): TypeExpr | undefined {
    return this.owner?.declared.statedTypes?.find((each) => each.name === this.source(name))?.type;
  }

  private setField(name: SyntaxNode | undefined, value: Expr): void {
    this.builder.store(this.self ?? UNKNOWN, this.source(name), value, { start: name?.startIndex });
  }
}

function isConstructor(member: SyntaxNode): boolean {
  return !!signatureOf(member)?.type.includes('constructor');
}

/** A type without its `?`. Code mostly tests for null before it uses a value, which the flow does not show. */
function required(type: TypeExpr | undefined): TypeExpr | undefined {
  return type && { ...type, nullable: undefined };
}
