import type { SourceFile } from '../source-file.js';

export async function extract(file: SourceFile): Promise<{ root: string }> {
  return { root: (await file.syntax()).type };
}
