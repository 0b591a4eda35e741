import { decode } from '../../text/decode.js';

/** A replacement, by offsets in the normalised text. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

export interface LineEdit {
  path: string;
  line: number;
  before: string;
  after: string;
}

const BOM = Buffer.from('\ufeff');

/**
 * A file with some of its text replaced and every other byte kept, whatever its line ends and BOM.
 * Undefined when a line that is to change is not UTF-8, so that its offsets cannot be told.
 */
export function spliced(stored: Uint8Array, splices: readonly Splice[]): Buffer | undefined {
  const bytes = Buffer.from(stored);
  const text = decode(bytes);
  const lineEnds = [...bytes.toString('latin1').matchAll(/\r\n?|\n/g)];
  const lineStarts = [bytes.subarray(0, 3).equals(BOM) ? 3 : 0, ...lineEnds.map((end) => end.index + end[0].length)];
  const byteOffset = (offset: number): number | undefined => {
    const lines = text.slice(0, offset).split('\n');
    const start = lineStarts[lines.length - 1]!;
    const lead = Buffer.from(lines.at(-1)!);
    return bytes.subarray(start, start + lead.length).equals(lead) ? start + lead.length : undefined;
  };

  const pieces: Buffer[] = [];
  let kept = 0;
  for (const splice of splices.toSorted((a, b) => a.start - b.start)) {
    const [start, end] = [byteOffset(splice.start), byteOffset(splice.end)];
    if (start === undefined || end === undefined) return undefined;
    pieces.push(bytes.subarray(kept, start), Buffer.from(splice.text));
    kept = end;
  }
  return Buffer.concat([...pieces, bytes.subarray(kept)]);
}

/** The lines that differ between two texts that have equally many. */
export function lineEdits(path: string, before: string, after: string): LineEdit[] {
  const afterLines = after.split('\n');
  return before
    .split('\n')
    .map((text, index) => ({ path, line: index + 1, before: text, after: afterLines[index]! }))
    .filter((edit) => edit.before !== edit.after);
}
