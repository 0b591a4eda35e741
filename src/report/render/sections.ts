// The tables and pictures of the rendered pages. Each is empty where the map has nothing for it.
import { excusedKeys } from '../../check/findings.js';
import type { Plan } from '../../check/plan.js';
import type { Check } from '../../check/rule.js';
import type { Block, Flow, Link, SeamMap } from '../../map/model.js';
import { groupBy, unique } from '../../text/collections.js';
import { flowDiagrams, legend, linksDiagram } from '../diagram.js';
import { code, paragraphs, prose, table } from '../markdown.js';
import { clustersOf } from './parts.js';

/** Pictures of the links round `blocks`, each with its table. */
export function linksSection(plan: Plan, links: readonly Link[], blocks: readonly Block[]): string {
  const hubs = blocks.map(({ id }) => id);
  const clusters = clustersOf(links, hubs);
  const guards = groupBy(plan.guards, ({ link }) => link);
  const row = (link: Link): string[] => [
    withStatus(link),
    `${code(link.from)} → ${code(link.to)}`,
    link.contract?.enforcement ?? '',
    codes(guards.get(link.id)?.map(({ ref }) => ref)),
    lines([text(link.summary ?? link.label), codes(link.identifiers?.route)]),
  ];
  const pictures = clusters.map((cluster) => {
    const own = links.filter((link) => cluster.links.includes(link));
    return paragraphs(
      clusters.length > 1 && `### Around ${cluster.hubs.map((id) => code(id)).join(', ')}`,
      linksDiagram(plan.map, own),
      legend(own),
      filledTable(['Link', 'Ends', 'Enforcement', 'Guards', 'What'], own.map(row)),
    );
  });
  return section('Links', paragraphs(...pictures));
}

export function blocksSection(blocks: readonly Block[]): string {
  const rows = blocks.map((block) => [
    withStatus(block),
    text(block.name),
    text(block.kind),
    block.parent ? code(block.parent) : '',
    codes(block.code),
    text(block.owner),
    text(block.summary),
  ]);
  return section('Blocks', filledTable(['Block', 'Name', 'Kind', 'Part of', 'Code', 'Owner', 'What'], rows));
}

export function guardsSection(guards: readonly Check[]): string {
  const rows = guards.map(({ ref, name, link, sides }) => [
    code(ref),
    text(name),
    link ? code(link) : '',
    codes(unique(sides.flatMap(({ reads }) => reads))),
  ]);
  return section('Guards', filledTable(['Guard', 'What', 'Link', 'Reads'], rows));
}

export function flowsSection(map: SeamMap): string {
  const flowText = (flow: Flow): string => {
    const rows = flow.steps.map(({ link, action, waits, then, note }, index) => [
      String(index + 1),
      code(link),
      ...[action, waits, then, note].map(text),
    ]);
    return paragraphs(
      `### ${lines([text(flow.name), withStatus(flow)], ' · ')}`,
      text(flow.summary),
      flow.trigger && `**Starts when:** ${text(flow.trigger)}`,
      ...flowDiagrams(map, flow),
      filledTable(['Step', 'Link', 'Action', 'Waits', 'Then', 'Note'], rows),
      flow.result && `**Result:** ${text(flow.result)}`,
    );
  };
  return section('Flows', paragraphs(...map.flows.map(flowText)));
}

export function dataSection({ data }: SeamMap): string {
  const rows = data.map((each) => [
    code(each.id),
    text(each.name),
    code(each.origin),
    codes(each.consumers),
    each.sensitivity ?? '',
    text(each.summary),
  ]);
  return section('Data', filledTable(['Data', 'Name', 'Origin', 'Consumers', 'Sensitivity', 'What'], rows));
}

export function findingsSection({ findings }: SeamMap): string {
  const ordered = ['open', 'accepted', 'closed'].flatMap((status) => findings.filter((each) => each.status === status));
  const rows = ordered.map((finding) => [
    code(finding.id),
    lines([finding.status, finding.severity], ', '),
    text(finding.title ?? finding.summary),
    codes([...(finding.where ?? []), ...excusedKeys(finding)]),
    text(finding.owner),
    text(finding.due),
    text(finding.status === 'closed' ? undefined : finding.next_step),
  ]);
  return section('Findings', filledTable(['Finding', 'Status', 'What', 'Where', 'Owner', 'Due', 'Next step'], rows));
}

export function section(title: string, body: string): string {
  return body && `## ${title}\n\n${body}`;
}

export function text(written: string | undefined): string {
  return written === undefined ? '' : prose(written, 2000);
}

/** Without the columns that no row fills. */
function filledTable(header: string[], rows: string[][]): string {
  const filled = (cells: string[]): string[] => cells.filter((_, column) => rows.some((row) => row[column]));
  return rows.length === 0 ? '' : table(filled(header), rows.map(filled));
}

function withStatus({ id, status }: { id: string; status: string }): string {
  return status === 'current' ? code(id) : `${code(id)} (${status})`;
}

function codes(items: readonly string[] = []): string {
  return lines(items.map((item) => code(item)));
}

function lines(items: (string | undefined)[], separator = '<br>'): string {
  return items.filter(Boolean).join(separator);
}
