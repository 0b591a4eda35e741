// For languages whose declarations stand inside classes and namespaces, to any depth.
import { spanOf, type SyntaxNode } from '../parser.js';
import type { Declaration } from './facts.js';
import { ancestorsOf, field, flag, qualified } from './nodes.js';

export interface Nesting {
  /** The node types whose names qualify what is declared inside them. */
  containers: string[];
  /** The node types of functions. What they declare is local. */
  functions: string[];
  /** By default the node's `name` field. */
  nameOf?(node: SyntaxNode): string | undefined;
}

/** `around` is the innermost container or function. */
export type DeclarationReader = (node: SyntaxNode, around: SyntaxNode | undefined) => Declaration[];

/** Runs each reader on the nodes of its type, and qualifies the names that it gives. */
export function nestedDeclarations(
  root: SyntaxNode,
  nesting: Nesting,
  readers: Record<string, DeclarationReader>,
): Declaration[] {
  const scopes = [...nesting.containers, ...nesting.functions];
  const open: { node: SyntaxNode; scope: string; local?: true }[] = [];
  return root.descendantsOfType([...scopes, ...Object.keys(readers)]).flatMap((node) => {
    while (open.length > 0 && open.at(-1)!.node.endIndex <= node.startIndex) open.pop();
    const { node: around, scope, local } = open.at(-1) ?? {};
    if (scopes.includes(node.type)) {
      const isLocal = flag(local ?? nesting.functions.includes(node.type));
      open.push({ node, scope: qualified(scope, nameOf(nesting, node)), local: isLocal });
    }
    return (readers[node.type]?.(node, around) ?? []).map((each) => ({
      ...each,
      name: qualified(scope, each.name),
      local,
    }));
  });
}

/** The dotted name of the containers and functions around a node. */
export function scopeIn(nesting: Nesting, node: SyntaxNode): string {
  const around = ancestorsOf(node).filter(
    ({ type }) => nesting.containers.includes(type) || nesting.functions.includes(type),
  );
  return qualified(...around.reverse().map((each) => nameOf(nesting, each)));
}

function nameOf(nesting: Nesting, node: SyntaxNode): string | undefined {
  return nesting.nameOf ? nesting.nameOf(node) : field(node, 'name')?.text;
}

/** The name and place of a declaration, field or member. The marks that let a keyword be a name are no part of it. */
export function namedAt(node: SyntaxNode): Pick<Declaration, 'name' | 'span'> {
  return { name: node.text.replace(/^[@`]|`$/g, ''), span: spanOf(node) };
}
