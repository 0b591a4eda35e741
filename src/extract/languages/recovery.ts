// After a parse error the parser may swallow the declarations that follow. They are then read apart from the faulty one.
import type { SyntaxNode } from '../syntax/parser.js';
import { SourceFile } from '../syntax/source-file.js';
import type { FileFacts } from './facts.js';
import type { Language } from './language.js';

interface Piece {
  start: number;
  end: number;
}

// Each costs a parse of the whole file's length.
const MOST_FAULTY_PIECES = 20;

/** A file's facts, read so that an error in one top-level statement does not reach the others. */
export async function withRecovery(file: SourceFile, language: Language): Promise<FileFacts> {
  const root = language.statementStart && (await file.syntax());
  const pieces = root?.hasError ? swallowedPieces(root, language.statementStart!) : [];
  if (!root || pieces.length === 0) return language.declarations(file);

  // Of a component, the tree holds only the scripts.
  const text = blank(file.text.slice(0, root.startIndex)) + root.text;
  const path = file.path.replace(/\.(vue|svelte)$/i, '.ts');
  const opening = language.opening?.exec(text)?.[0] ?? '';
  const faulty: Piece[] = [];
  for (const piece of pieces) {
    const code = opening + text.slice(Math.max(piece.start, opening.length), piece.end);
    if ((await new SourceFile(path, code).syntax()).hasError) faulty.push(piece);
    if (faulty.length > MOST_FAULTY_PIECES) return language.declarations(file);
  }

  const sound = faulty.reduce(
    (rest, { start, end }) => rest.slice(0, start) + blank(rest.slice(start, end)) + rest.slice(end),
    text,
  );
  const parts: FileFacts[] = [];
  for (const each of [sound, ...faulty.map(({ start, end }) => blank(text.slice(0, start)) + text.slice(start, end))]) {
    parts.push(await language.declarations(new SourceFile(path, opening + each.slice(opening.length))));
  }
  return {
    package: parts.find((part) => part.package)?.package,
    declarations: parts.flatMap((part) => part.declarations).sort((a, b) => a.span.start - b.span.start),
    imports: parts.flatMap((part) => part.imports),
    unparsed: parts.flatMap((part) => part.unparsed ?? []),
  };
}

/** The statements, told by how their lines start, around the faulty nodes that hold more than one. */
function swallowedPieces(root: SyntaxNode, statementStart: RegExp): Piece[] {
  const offset = root.startIndex - root.startPosition.column;
  const text = ' '.repeat(root.startPosition.column) + root.text;
  const indent = ' '.repeat(root.children.find(({ type }) => !type.includes('comment'))?.startPosition.column ?? 0);
  const starts = [root.startIndex];
  let decorated = false;
  for (const match of text.matchAll(new RegExp(`(?<=^${indent})(?:${statementStart.source})`, 'gm'))) {
    const at = offset + match.index;
    if (isText(root.descendantAt(at))) continue;
    // A decorator or an attribute belongs to what follows it.
    if (!decorated && at > starts[0]!) starts.push(at);
    decorated = /^[@#]/.test(match[0]);
  }
  const pieces = starts.map((start, index) => ({ start, end: starts[index + 1] ?? root.endIndex }));
  const faulty = root.isError ? [root] : root.children.filter((child) => child.hasError);
  const overlapping = faulty.map((node) =>
    pieces.filter(({ start, end }) => start < node.endIndex && node.startIndex < end),
  );
  return [...new Set(overlapping.filter((each) => each.length > 1).flat())];
}

function isText(token: SyntaxNode): boolean {
  const holder = token.type.includes('comment') ? token : token.parent;
  return !!holder && /comment|string/.test(holder.type) && !holder.hasError;
}

function blank(text: string): string {
  return text.replace(/[^\n]/g, ' ');
}
