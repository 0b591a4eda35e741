import type { Plan } from '../../check/plan.js';
import type { Link, SeamMap } from '../../map/model.js';
import { groupBy } from '../../text/collections.js';
import { count } from '../../text/words.js';
import { flowchart, legend, MOST_LINKS, type Arrow } from '../diagram.js';
import { bullets, link, paragraphs, table } from '../markdown.js';
import { partsOf, type Part } from './parts.js';
import { blocksSection, dataSection, findingsSection, flowsSection, guardsSection, linksSection } from './sections.js';
import { section, text } from './sections.js';

/** The first page, and the folder of the others, under `output_dir`. */
export const INDEX = 'map.md';
export const FOLDER = 'map/';

/** The first line of every page. A file without it is not ours. */
export const MARK = '<!-- Written by "crossweft render". Edit the map, not this page. -->';

/** Up to this many blocks, and links, one page holds everything. */
const ONE_PAGE = 2 * MOST_LINKS;
const MOST_IN_OVERVIEW = 20;

/** The map as Markdown, by path under `output_dir`. It depends on the map alone, never on the code or the day. */
export function renderPages(plan: Plan): Map<string, string> {
  const { map } = plan;
  const lists = {
    Guards: guardsSection(plan.guards),
    Flows: flowsSection(map),
    Data: dataSection(map),
    Findings: findingsSection(map),
  };
  if (map.blocks.length <= ONE_PAGE && map.links.length <= ONE_PAGE) {
    const links = linksSection(plan, map.links, map.blocks);
    return new Map([[INDEX, page(heading(plan), links, blocksSection(map.blocks), ...Object.values(lists))]]);
  }

  const parts = partsOf(plan);
  const others = Object.entries(lists)
    .filter(([, body]) => body)
    .map(([name, body]) => ({ name, body, path: `${FOLDER}${name.toLowerCase()}.md` }));
  const contents = bullets(others.map(({ name, path }) => link(name, path)));
  const back = link(`← ${titleOf(map)}`, `../${INDEX}`);
  const partPage = (part: Part): string =>
    page(back, `# ${text(part.name)}`, linksSection(plan, linksOf(map, part), part.blocks), blocksSection(part.blocks));
  return new Map([
    [INDEX, page(heading(plan), section('Overview', overview(map, parts)), section('More', contents))],
    ...parts.map((part) => [pathOf(part), partPage(part)] as const),
    ...others.map(({ path, body }) => [path, page(back, body)] as const),
  ]);
}

function page(...blocks: string[]): string {
  return `${paragraphs(MARK, ...blocks)}\n`;
}

function titleOf({ meta }: SeamMap): string {
  return text(meta.title ?? 'Seam map');
}

function heading({ map, guards }: Plan): string {
  const counts = [
    count(map.blocks.length, 'block'),
    count(map.links.length, 'link'),
    count(guards.length, 'guard'),
    count(map.findings.filter(({ status }) => status === 'open').length, 'open finding'),
  ];
  return paragraphs(`# ${titleOf(map)}`, text(map.meta.notes), `${counts.join(', ')}.`);
}

/** The parts, with one arrow for all the links from one to another. */
function overview(map: SeamMap, parts: Part[]): string {
  const partOf = new Map(parts.flatMap((part) => part.blocks.map(({ id }) => [id, part.id])));
  const crossing = map.links.filter(({ from, to }) => partOf.get(from) !== partOf.get(to));
  const arrows = [...groupBy(crossing, ({ from, to }) => `${partOf.get(from)} ${partOf.get(to)}`).values()].map(
    (links): Arrow => {
      const [{ from, to }] = links;
      return { from: partOf.get(from)!, to: partOf.get(to)!, text: count(links.length, 'link'), links };
    },
  );
  const shown = arrows.sort((a, b) => b.links.length - a.links.length).slice(0, MOST_IN_OVERVIEW);
  const drawn = parts.filter(({ id }) => shown.some(({ from, to }) => from === id || to === id));
  const cut = arrows.length > shown.length ? ` Only the ${shown.length} busiest of ${arrows.length} are drawn.` : '';
  const rows = parts.map((part) => [
    link(text(part.name), pathOf(part)),
    String(part.blocks.length),
    String(linksOf(map, part).length),
  ]);
  const picture = (): string[] => [
    flowchart(drawn, shown),
    `${legend(crossing)}. An arrow has the colour of its weakest link.${cut}`,
  ];
  return paragraphs(...(shown.length > 0 ? picture() : []), table(['Part', 'Blocks', 'Links'], rows));
}

function linksOf({ links }: SeamMap, { blocks }: Part): Link[] {
  const own = new Set(blocks.map(({ id }) => id));
  return links.filter(({ from, to }) => own.has(from) || own.has(to));
}

function pathOf({ id }: Part): string {
  return `${FOLDER}${id}.md`;
}
