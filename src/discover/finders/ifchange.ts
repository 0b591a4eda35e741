// A `LINT.IfChange` block and its targets are a seam that someone has already marked.
import { posix } from 'node:path';
import { count } from '../../text/words.js';
import type { Candidate, Difference, Party } from '../seam.js';
import { fileComponent } from '../survey/components.js';
import type { Survey } from '../survey/survey.js';
import { blocksOf, targetOf, type Block, type Target } from './directives.js';

export const MENTIONS_DIRECTIVE = /LINT\.IfChange/;

const NO_COMMENTS =
  /\.(png|jpe?g|gif|webp|avif|ico|icns|svg|pdf|zip|gz|xz|jar|aar|woff2?|ttf|otf|eot|mp[34]|webm|wasm|so|dll|exe|msi|onnx|bin|db|sqlite|class|pyc|json|lock|sum|snap|map|po|csv|patch|diff)$/i;
const NOT_OURS = /(^|\/)(node_modules|vendor|test[-_]?(data|files)|fixtures)\//;

export interface Resolved extends Target {
  /** The file that it names. Unset when there is none. */
  path?: string;
  /** The block that its label names. */
  block?: Block;
  /** It lies in this repository, and its file or its label is not there. */
  dangles: boolean;
}

export function mayHoldDirectives(path: string): boolean {
  return !NO_COMMENTS.test(path) && !NOT_OURS.test(path);
}

export async function blocksIn(path: string, survey: Survey): Promise<Block[]> {
  const [marked] = await survey.having([path], MENTIONS_DIRECTIVE);
  if (!marked) return [];
  return survey.once(`blocks ${path}`, async () => blocksOf(path, await survey.tree.source(path)));
}

export async function targetsOf(block: Block, from: string, survey: Survey): Promise<Resolved[]> {
  const files = await survey.tree.files();
  return Promise.all(
    block.targets.map(async (written) => {
      const target = targetOf(written, from);
      const path = target.paths.find((each) => files.has(each) || files.under(posix.join(each, '/')).length > 0);
      const isUnfetched = target.paths.some((each) => files.gaps.some((gap) => `${each}/`.startsWith(`${gap.path}/`)));
      if (!path) return { ...target, dangles: target.paths.length > 0 && !isUnfetched };
      const named = target.label && (await blocksIn(path, survey)).find(({ label }) => label === target.label);
      return { ...target, path, block: named || undefined, dangles: named === undefined && Boolean(target.label) };
    }),
  );
}

export function blockId(path: string, { label }: Block): string {
  return `ifchange:${path}${label ? `:${label}` : ''}`;
}

export async function markedSeams(survey: Survey): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  for (const path of await survey.having(survey.all.filter(mayHoldDirectives), MENTIONS_DIRECTIVE)) {
    for (const block of await blocksIn(path, survey)) {
      const targets = await targetsOf(block, path, survey);
      if (targets.some((target) => target.path ?? target.dangles)) candidates.push(candidateOf(path, block, targets));
    }
  }
  return candidates;
}

function candidateOf(path: string, block: Block, targets: Resolved[]): Candidate {
  const dangling = targets.filter(({ dangles }) => dangles);
  const reached = targets.flatMap((target) => (target.path ? [partyOf(target.path, target.block)] : []));
  const lost = dangling.length > 0 ? `, and ${dangling.length} cannot be found` : '';
  return {
    id: blockId(path, block),
    kind: 'ifchange',
    confidence: 1,
    why: `a LINT.IfChange block names ${count(targets.length, 'target')}${lost}`,
    parties: [partyOf(path, block), ...reached],
    differences: dangling.map(({ written }): Difference => ({
      name: written,
      path,
      line: block.endLine,
      holder: 'owner',
      suspect: true,
    })),
  };
}

export function partyOf(path: string, block: Block | undefined): Party {
  const symbol = block ? (block.label ?? 'LINT.IfChange') : posix.basename(path);
  return { path, symbol, line: block?.line ?? 1, component: fileComponent('marked', path), members: [] };
}
