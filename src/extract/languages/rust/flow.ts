import { ABSENT, member, SOME_NUMBER, UNKNOWN, type Argument, type Expr, type Flow } from '../../flow/facts.js';
import { FlowBuilder } from '../../flow/lower/builder.js';
import { field } from '../../syntax/nodes.js';
import { parserOf, type SyntaxNode } from '../../syntax/parser.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { RustCalls } from './flow-calls.js';

export async function lower(file: SourceFile): Promise<Flow> {
  const lowering = new RustLowering(new FlowBuilder(true), file.text, await parserOf('rust'));
  return lowering.flowOf(await file.syntax());
}

/** `Ok(x)` and `Some(x)` are `x`. An error, `None` and code that never ends are absent. */
class RustLowering extends RustCalls {
  protected lower(node: SyntaxNode): Expr | void {
    const { builder } = this;
    switch (node.type) {
      case 'integer_literal':
        return { kind: 'number', digits: this.source(node).replace(/_?[iu](\d+|size)$/, '') };
      case 'float_literal':
        return SOME_NUMBER;
      case 'boolean_literal':
        return { kind: 'flag', on: this.source(node) === 'true' };
      case 'string_literal':
      case 'raw_string_literal': {
        const [, prefix = '', hashes = ''] = /^(\w*)(#*)/.exec(this.source(node))!;
        const start = node.startIndex + prefix.length + hashes.length + 1;
        return this.string(start, node.endIndex - hashes.length - 1, prefix.includes('r'));
      }
      case 'self':
      case 'identifier':
      case 'scoped_identifier':
        return this.source(node) === 'None' ? ABSENT : this.path(node);
      case 'field_expression':
        return member(this.field(node, 'value'), this.nameOf(node, 'field').replace(/^r#/, ''));
      case 'index_expression':
        return this.indexed(this.value(node.firstNamedChild), node.lastNamedChild);
      case 'reference_expression':
        return this.field(node, 'value');
      case 'generic_function':
        return this.field(node, 'function');
      case 'await_expression':
      case 'parenthesized_expression':
      case 'unsafe_block':
      case 'else_clause':
        return this.value(this.items(node)[0]);
      case 'try_expression': {
        const value = this.value(node.firstNamedChild);
        return this.context.returnsOption ? this.present(value) : value;
      }
      case 'unary_expression': {
        const [operator, value] = [node.firstChild!.type, this.value(node.lastNamedChild)];
        return operator === '*' ? value : this.operated(operator);
      }
      case 'binary_expression': {
        const [left, right] = [this.field(node, 'left'), this.field(node, 'right')];
        const operator = this.nameOf(node, 'operator');
        if (operator === '+') return this.plus(left, right);
        // Times and other types have a `-` of their own.
        return /^[-/]$/.test(operator) ? UNKNOWN : this.operated(operator.replace(/^(&&|\|\|)$/, '!'));
      }
      case 'type_cast_expression':
        return builder.slot('', this.field(node, 'value'), this.stated(field(node, 'type')));
      case 'array_expression':
      case 'tuple_expression': {
        const items = field(node, 'length') ? this.items(node).slice(0, 1) : this.items(node);
        return { kind: 'list', items: items.map((each) => this.value(each)) };
      }
      case 'struct_expression':
        return this.literal(node);
      case 'call_expression':
        return this.call(node);
      case 'macro_invocation':
        return this.macro(node);
      case 'closure_expression':
      case 'async_block':
        return this.function(node, '');
      case 'block':
        return this.scoped(() => this.statements(node));
      case 'expression_statement': {
        const value = this.value(node.firstNamedChild);
        return node.lastChild?.type === ';' ? ABSENT : value;
      }
      case 'let_declaration':
      case 'let_condition':
        return this.let(node);
      case 'assignment_expression':
      case 'compound_assignment_expr':
        return this.assignment(node);
      case 'if_expression':
        return this.if(node);
      case 'match_expression':
        return this.match(node);
      case 'for_expression':
      case 'while_expression':
      case 'loop_expression':
        return this.loop(node);
      case 'return_expression':
        this.returns(this.value(this.items(node)[0]));
        return ABSENT;
      case 'unit_expression':
      case 'continue_expression':
      case 'empty_statement':
        return ABSENT;
      default:
        return this.children(node);
    }
  }

  private scoped(lower: () => Expr): Expr {
    const close = this.builder.openBlock();
    const value = lower();
    close();
    return value;
  }

  private let(node: SyntaxNode): Expr {
    const type = field(node, 'type');
    const value = this.field(node, 'value');
    this.field(node, 'alternative');
    // A closure above keeps the variable that this one hides. The scope ends with the block around it.
    this.builder.openBlock();
    this.bind(field(node, 'pattern'), value, this.stated(type));
    return ABSENT;
  }

  private assignment(node: SyntaxNode): Expr {
    const [target, operator] = [field(node, 'left')!, this.nameOf(node, 'operator')];
    const right = this.field(node, 'right');
    const value = operator === '' ? right : operator === '+=' ? this.plus(this.value(target), right) : UNKNOWN;
    if (target.type === 'identifier') this.builder.assign(this.source(target), value);
    else if (target.type === 'index_expression') this.storeAt(target.firstNamedChild, target.lastNamedChild, value);
    else if (target.type === 'field_expression')
      this.builder.store(this.field(target, 'value'), this.nameOf(target, 'field'), value, { start: target.endIndex });
    return ABSENT;
  }

  private if(node: SyntaxNode): Expr {
    const test = field(node, 'condition');
    // What the test binds is seen by the first branch alone.
    const binds = /^let_/.test(test?.type ?? '');
    if (!binds) this.taken(test, 'tested');
    const then = (): Expr => {
      if (binds) this.value(test);
      return this.field(node, 'consequence');
    };
    return this.oneOf([then, () => this.field(node, 'alternative')], binds ? undefined : this.source(test));
  }

  private match(node: SyntaxNode): Expr {
    const subject = this.builder.slot('', this.field(node, 'value'));
    const arms = this.items(field(node, 'body')).map((arm) => (): Expr => {
      const pattern = field(arm, 'pattern');
      this.bind(pattern?.firstChild ?? undefined, subject);
      this.value(field(pattern, 'condition'));
      return this.field(arm, 'value');
    });
    return this.oneOf(arms);
  }

  private oneOf(arms: (() => Expr)[], test?: string): Expr {
    const values: Expr[] = [];
    this.builder.branches(
      arms.map((arm) => () => values.push(this.scoped(arm))),
      test,
    );
    return this.builder.either(values, test);
  }

  private loop(node: SyntaxNode): Expr {
    const items = this.field(node, 'value');
    this.maybe(() =>
      this.builder.block(() => {
        if (node.type === 'for_expression') this.bind(field(node, 'pattern'), { kind: 'item', of: items });
        this.field(node, 'condition');
        this.field(node, 'body');
      }),
    );
    return node.type === 'loop_expression' ? UNKNOWN : ABSENT;
  }

  /** `Type { name: value, other, ..rest }`. */
  private literal(node: SyntaxNode): Expr {
    const name = field(node, 'name')!;
    const type = this.path(name);
    const fields = this.items(field(node, 'body')).flatMap((each): Argument[] => {
      const value = field(each, 'value') ?? each.lastNamedChild;
      if (!value || !each.type.endsWith('field_initializer')) return [];
      const given = this.argument(value, this.source(field(each, 'field') ?? value));
      if (each.type === 'base_field_initializer') return [];
      this.builder.store({ kind: 'typed', type }, given.name!, given.value);
      return [given];
    });
    return { kind: 'record', fields, type, statedType: this.stated(name), start: node.startIndex };
  }
}
