import { LISTS, type SeamMap } from '../../map/model.js';
import { groupBy } from '../../text/collections.js';
import { didYouMean } from '../../text/nearest.js';
import { listed } from '../../text/words.js';
import type { Tree } from '../../tree/tree.js';
import { isUsable } from '../files.js';
import type { Complaint } from '../problem.js';
import { startingWith, type Outcome, type Rule } from '../rule.js';

const KEY = 'anchor:requirements';

/** A requirement that the map cites is a row of the requirements document. */
export const requirementChecks: Rule = (map) => {
  const doc = map.config.requirements?.doc;
  if (doc === undefined) return [];
  return [
    {
      ref: 'requirements',
      role: 'structure',
      sides: [{ reads: [doc] }],
      owns: startingWith(KEY, 'requirement:'),
      run: ({ tree }) => checkCitations(map, doc, tree),
    },
  ];
};

async function checkCitations(map: SeamMap, doc: string, tree: Tree): Promise<Outcome> {
  const complaints: Complaint[] = [];
  if (!(await isUsable(tree, doc, { key: KEY, subject: 'The requirements are in' }, complaints))) {
    return { complaints, compared: 0 };
  }
  const firstCells = (await tree.source(doc)).matchAll(/^[ \t]*\|([^|\n]*)\|/gm);
  const rows = new Set([...firstCells].map(([, cell]) => cell!.replace(/[*`]/g, '').trim()));
  const citations = (['blocks', 'links', 'flows', 'findings'] as const).flatMap((list) =>
    map[list].flatMap(({ id, requirements = [] }) =>
      requirements.map((cited) => ({ cited, by: `${LISTS[list]}:${id}` })),
    ),
  );
  for (const [id, citing] of groupBy(citations, ({ cited }) => cited)) {
    if (rows.has(id)) continue;
    complaints.push({
      key: `requirement:${id}`,
      kind: 'missing-requirement',
      message: `${id} is cited by ${listed(citing.map(({ by }) => by))}, but ${doc} has no row for it.${didYouMean(id, rows)}`,
      sides: [map.places[citing[0].by]!, { path: doc, line: 1 }],
      member: id,
    });
  }
  return { complaints, compared: citations.length };
}
