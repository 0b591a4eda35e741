import { isSingleSource, type Block, type Flow, type Link, type SeamMap } from '../map/model.js';
import { groupBy, unique } from '../text/collections.js';
import { paragraphs } from './markdown.js';
import { idsFor, label, mermaidBlock, wrappedLabel } from './mermaid.js';

/** How a link is kept in agreement, from the weakest to the strongest. The colours show on light and dark pages. */
const KEEPING = {
  none: { color: '#e5484d', legend: '🟥 nothing' },
  convention: { color: '#f08c00', legend: '🟧 convention' },
  duplicated: { color: '#3b82f6', legend: '🟦 duplicated' },
  source: { color: '#2da44e', legend: '🟩 one source' },
  undeclared: { color: '#8b949e', legend: '⬜ no contract' },
};

type Keeping = keyof typeof KEEPING;

export interface Node {
  id: string;
  name: string;
  kind?: string;
}

/** An arrow stands for one link or several, and takes the colour of the weakest. */
export interface Arrow {
  from: string;
  to: string;
  text: string;
  links: readonly Link[];
  heavy?: boolean;
}

const SHAPES = new Map([
  ['actor', ['([', '])']],
  ['store', ['[(', ')]']],
  ['external', ['{{', '}}']],
]);

/** More arrows than this cannot be followed in one picture. */
export const MOST_LINKS = 14;
/** Mermaid refuses a text of 50,000 characters. */
const MOST_STEPS = 40;

/** A small picture of some links, for a comment or an issue. The failing ones come first, and are marked. */
export function linksPicture(map: SeamMap, links: readonly Link[], failing: ReadonlySet<string>): string {
  const ordered = links.toSorted((a, b) => Number(failing.has(b.id)) - Number(failing.has(a.id)));
  const shown = ordered.slice(0, MOST_LINKS);
  const rest = links.length > shown.length ? ` · ${links.length - shown.length} more not drawn` : '';
  return paragraphs(linksDiagram(map, shown, failing), `<sub>${legend(shown)}${rest}</sub>`);
}

/** These links and the blocks at their ends. */
export function linksDiagram(map: SeamMap, links: readonly Link[], failing: ReadonlySet<string> = new Set()): string {
  const ends = new Set(links.flatMap(({ from, to }) => [from, to]));
  const nodes = map.blocks.filter(({ id }) => ends.has(id)).map((block) => ({ ...block, name: nameOf(block) }));
  const arrows = links.map((link) => {
    const heavy = failing.has(link.id);
    return { from: link.from, to: link.to, text: heavy ? `× ${link.id}` : link.id, links: [link], heavy };
  });
  return flowchart(nodes, arrows);
}

export function flowchart(nodes: readonly Node[], arrows: readonly Arrow[]): string {
  const ids = idsFor(nodes.map(({ id }) => id));
  const nodeLine = ({ id, name, kind = '' }: Node): string => {
    const [open, close] = SHAPES.get(kind) ?? ['[', ']'];
    return `${ids.get(id)}${open}"${label(name)}"${close}`;
  };
  const arrowLine = ({ from, to, text, links }: Arrow): string => {
    const line = links.some(({ status }) => status === 'current') ? '-->' : '-.->';
    return `${ids.get(from)} ${line}|"${label(text)}"| ${ids.get(to)}`;
  };
  const styleOf = ({ links, heavy }: Arrow): string =>
    `stroke:${KEEPING[keepingsOf(links)[0]!].color},stroke-width:${heavy ? 5 : 2}px`;
  const styles = groupBy(arrows.keys(), (index) => styleOf(arrows[index]!));
  return mermaidBlock('flowchart LR', [
    ...nodes.map(nodeLine),
    ...arrows.map(arrowLine),
    ...[...styles].map(([style, indexes]) => `linkStyle ${indexes.join(',')} ${style}`),
  ]);
}

/** What the colours of these links mean. */
export function legend(links: readonly Link[]): string {
  const colors = keepingsOf(links).map((keeping) => KEEPING[keeping].legend);
  const dotted = links.some(({ status }) => status !== 'current') ? ['dotted: not current'] : [];
  return `Kept in agreement by: ${[...colors, ...dotted].join(' · ')}`;
}

/** A flow as a sequence; a long one as several. */
export function flowDiagrams(map: SeamMap, { steps }: Flow): string[] {
  const messages = steps.map(({ link: id, reply, action }, index) => {
    const { from, to } = map.links.find((link) => link.id === id)!;
    return {
      ends: reply ? [to, from] : [from, to],
      arrow: reply ? '-->>' : '->>',
      text: `${index + 1}. ${action ?? id}`,
    };
  });
  return [...groupBy(messages.entries(), ([index]) => Math.floor(index / MOST_STEPS)).values()].map((entries) => {
    const part = entries.map(([, message]) => message);
    const ids = idsFor(part.flatMap(({ ends }) => ends));
    const blocks = [...ids.keys()].map((id) => map.blocks.find((block) => block.id === id)!);
    return mermaidBlock('sequenceDiagram', [
      ...blocks.map((block) => `participant ${ids.get(block.id)} as ${wrappedLabel(nameOf(block), 16)}`),
      ...part.map(({ ends, arrow, text }) => `${ends.map((id) => ids.get(id)).join(arrow)}: ${wrappedLabel(text, 22)}`),
    ]);
  });
}

function nameOf({ id, name, short }: Block): string {
  return short ?? name ?? id;
}

/** The weakest first. */
function keepingsOf(links: readonly Link[]): Keeping[] {
  const used = unique(
    links.map(({ contract }) => {
      if (!contract) return 'undeclared';
      return isSingleSource(contract.enforcement) ? 'source' : contract.enforcement;
    }),
  );
  return (Object.keys(KEEPING) as Keeping[]).filter((keeping) => used.includes(keeping));
}
