// The parts of a file that only show a directive: strings, here-documents and Markdown's code blocks.
import { grammarOf } from '../languages/index.js';
import type { SourceFile } from '../syntax/source-file.js';

export const MARKDOWN = /\.(mdx?|markdown)$/i;

/** For files that we have no grammar for. Only what can span lines: a quote on the directive's own line is seen there. */
const QUOTINGS: [files: RegExp, quoted: RegExp][] = [
  [MARKDOWN, /^[ \t>]*(`{3,}|~{3,})[^]*?^[ \t>]*\1/gm],
  [
    /(\.(bzl|bazel|star|toml|swift|dart|exs?|groovy|gradle|scala|jl|graphql|gql|nim|gd|mojo)|(^|\/)(BUILD|WORKSPACE))$/i,
    /("""|''')[^]*?\1/g,
  ],
  [
    /\.((ba|z|k)?sh|bats|rb|rake|p[lm]|php|tf|hcl)$/i,
    /(?<!<)<<<?[-~]? ?(['"]?)([A-Za-z_]\w*)\1.*\n[^]*?^[ \t]*\2[;,)]*$/gm,
  ],
  [/\.lua$/i, /(?<!--)\[(=*)\[[^]*?\]\1\]/g],
  [/\.ps[dm]?1$/i, /@(["'])$[^]*?^\1@/gm],
];

/** Gives a test of whether an offset lies in such a part. */
export async function quotedIn(file: SourceFile): Promise<(offset: number) => boolean> {
  if (grammarOf(file.path)) {
    const root = await file.syntax();
    return (offset) => {
      const node = root.descendantAt(offset);
      return /string|template_(literal_)?type/.test((node.isNamed ? node : node.parent!).type);
    };
  }
  const pattern = QUOTINGS.find(([files]) => files.test(file.path))?.[1];
  const parts = pattern ? [...file.text.matchAll(pattern)] : [];
  return (offset) => parts.some(({ index, 0: text }) => index <= offset && offset < index + text.length);
}
