import type { Plan } from '../check/plan.js';
import { seamsOf, type Seam } from '../check/seams.js';
import { isSingleSource, type Enforcement, type Link } from '../map/model.js';
import { groupBy } from '../text/collections.js';
import type { Place } from '../text/errors.js';
import { count } from '../text/words.js';
import { atMost, bullets, code, paragraphs, table } from './markdown.js';

type LinkedSeam = Seam & { link: Link };

const KEPT_BY: Record<Enforcement | 'undeclared', string> = {
  'shared-code': 'both ends use the same code',
  generated: 'both ends are generated from one source',
  'schema-tests': 'tests hold both ends to a schema',
  duplicated: 'by hand: written twice',
  convention: 'by hand: an understanding',
  none: 'nothing',
  undeclared: 'the map does not say',
};

/** Counts the current links by enforcement, and names those that rest on someone's memory. */
export function enforcementSection(plan: Plan, most: number, linked: (label: string, place: Place) => string): string {
  const seams = seamsOf(plan).filter((seam): seam is LinkedSeam => seam.link?.status === 'current');
  if (seams.length === 0) return '';
  const groups = groupBy(seams, ({ link }): string => link.contract?.enforcement ?? 'undeclared');
  const rows = Object.entries(KEPT_BY).flatMap(([enforcement, keptBy]) => {
    const own = groups.get(enforcement);
    return own ? [[code(enforcement), keptBy, String(own.length), String(own.filter(isGuarded).length)]] : [];
  });

  const remembered = seams.filter((seam) => isByHand(seam) && !isGuarded(seam));
  const item = ({ link }: LinkedSeam): string =>
    `${linked(link.id, plan.map.places[`link:${link.id}`]!)}: ${code(link.from)} → ${code(link.to)}`;
  return paragraphs(
    '#### How the links are kept in agreement',
    table(['Enforcement', 'Kept by', 'Links', 'With a guard'], rows),
    remembered.length === 0
      ? "No link rests on someone's memory alone."
      : `${count(remembered.length, 'link rests', 'links rest')} on someone's memory alone:`,
    atMost(remembered, most, (shown) => bullets(shown.map(item))),
  );
}

function isGuarded({ guards }: Seam): boolean {
  return guards.length > 0;
}

/** A call within one process has the compiler to keep it. */
function isByHand({ link: { contract, transport } }: LinkedSeam): boolean {
  return contract ? !isSingleSource(contract.enforcement) : transport !== 'in-process';
}
