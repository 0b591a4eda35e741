import type { Anchor, Block, SeamMap } from '../../map/model.js';
import { pattern } from '../../text/regex/pattern.js';
import { timed } from '../../text/regex/timed.js';
import { withLf } from '../../text/decode.js';
import { quoted } from '../../text/words.js';
import { withoutSlash } from '../../tree/globs.js';
import type { Tree } from '../../tree/tree.js';
import { isUsable, lostAnchor } from '../files.js';
import type { Complaint } from '../problem.js';
import { startingWith, type Check, type Rule } from '../rule.js';

/** An entity's anchors, by the part of the key that names their field. */
type Fields = Record<string, Anchor[] | undefined>;

/** What the map says about the code must still be there. */
export const anchorChecks: Rule = (map) => [
  ...anchoredEntities(map).flatMap(([ref, fields, link]) => anchorCheck(ref, fields, link)),
  ...map.blocks.flatMap(pathCheck),
];

function anchoredEntities({ blocks, links, data, findings }: SeamMap): [string, Fields, string?][] {
  return [
    ...blocks.map(({ id, anchors, waits_for = [] }): [string, Fields] => [
      `block:${id}`,
      { '': anchors, ...Object.fromEntries(waits_for.map((wait, index) => [`.waits_for[${index}]`, wait.anchors])) },
    ]),
    ...links.map(({ id, from_anchors, to_anchors, contract }): [string, Fields, string] => [
      `link:${id}`,
      { '.from_anchors': from_anchors, '.to_anchors': to_anchors, '.contract': contract?.defined_in },
      id,
    ]),
    ...data.map(({ id, defined_in, anchors }): [string, Fields] => [
      `data:${id}`,
      { '.defined_in': defined_in, '.anchors': anchors },
    ]),
    ...findings
      .filter(({ status }) => status !== 'closed')
      .map(({ id, evidence }): [string, Fields] => [`finding:${id}`, { '': evidence }]),
  ];
}

function anchorCheck(ref: string, fields: Fields, link?: string): Check[] {
  const all = Object.entries(fields).flatMap(([field, anchors = []]) => anchors.map((anchor) => ({ field, anchor })));
  if (all.length === 0) return [];
  const run: Check['run'] = async ({ tree }) => {
    const complaints = await Promise.all(all.map(({ field, anchor }) => checkAnchor(tree, ref + field, anchor)));
    return { complaints: complaints.flat(), compared: all.length };
  };
  const sides = [{ reads: all.map(({ anchor }) => anchor.path) }];
  // A folder has no stamp.
  const definition = all.some(({ anchor }) => anchor.path.endsWith('/')) ? undefined : fields;
  return [
    { ref, role: 'anchor', link, definition, sides, owns: startingWith(`anchor:${ref}:`, `anchor:${ref}.`), run },
  ];
}

async function checkAnchor(tree: Tree, owner: string, { path, find, regex }: Anchor): Promise<Complaint[]> {
  const complaints: Complaint[] = [];
  const key = `anchor:${owner}:${path}`;
  const kind = path.endsWith('/') ? 'directory' : 'file';
  const usable = await isUsable(tree, path, { key, subject: `${owner} is anchored in`, kind }, complaints);
  const sought = find ?? regex;
  if (!usable || kind === 'directory' || sought === undefined) return complaints;
  const text = await tree.source(path);
  const there = find ? text.includes(withLf(find)) : await timed(path, sought, () => pattern(sought).search(text));
  const message = `${owner} is anchored in ${path}, which no longer ${find ? 'holds' : 'matches'} ${quoted(sought)}.`;
  return there ? complaints : [...complaints, lostAnchor(key, message, path, 1)];
}

function pathCheck({ id, code = [], docs = [] }: Block): Check[] {
  const ref = `block:${id}`;
  const paths = [...code, ...docs];
  if (paths.length === 0) return [];
  const run: Check['run'] = async ({ tree }) => {
    const complaints: Complaint[] = [];
    for (const path of paths) {
      await isUsable(tree, path, { key: `path:${ref}:${path}`, subject: `${ref} lists`, kind: 'any' }, complaints);
    }
    // That a folder exists says nothing about any seam.
    return { complaints, compared: 0 };
  };
  const sides = [{ reads: paths.map((path) => `${withoutSlash(path)}/`) }];
  return [{ ref, role: 'structure', sides, owns: startingWith(`path:${ref}:`), run }];
}
