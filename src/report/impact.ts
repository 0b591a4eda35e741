import type { Impact } from '../check/impact.js';
import type { TouchedSeam } from '../check/seams.js';
import { ENDS } from '../map/blocks.js';
import type { Link } from '../map/model.js';
import { groupBy } from '../text/collections.js';
import { count, listed } from '../text/words.js';
import type { ImpactJson, LinkImpactJson } from './documents.js';
import { inert, NO_COLORS, type Colors } from './terminal.js';

export function impactJson(impact: Impact, compared: string): ImpactJson {
  const { guards } = impact;
  return {
    compared,
    changed: impact.paths,
    links: impact.seams.flatMap((seam) => (seam.link ? [linkJson(impact, seam, seam.link)] : [])),
    guards: guards.map(({ entity: { ref, link = null }, files, other }) => ({ ref, link, files, other })),
    blocks: impact.blocks.map(({ entity: { id, status }, files, links }) => ({ block: id, status, files, links })),
    data: impact.data.map(({ entity, files }) => ({ data: entity, files })),
    findings: impact.findings.map(({ entity: { id, severity = null, status }, files }) => ({
      finding: id,
      severity,
      status,
      files,
    })),
    route_scan: guards.filter(({ entity }) => entity.owns('route:no-server-block')).flatMap(({ files }) => files),
    joints: guards.filter(({ entity }) => entity.runsCode).map(({ entity }) => entity.ref),
    unmapped: impact.unmapped,
  };
}

function linkJson({ plan }: Impact, seam: TouchedSeam, link: Link): LinkImpactJson {
  const byEnd = [...groupBy(seam.changed, ({ end }) => end)].filter(([end]) => end !== undefined);
  return {
    link: link.id,
    from: link.from,
    to: link.to,
    both_ends_ours: ENDS.every((end) => plan.blocks.isOurs(link, end)),
    transport: link.transport ?? null,
    status: link.status,
    enforcement: link.contract?.enforcement ?? null,
    contract: link.contract?.name ?? null,
    touched: Object.fromEntries(byEnd.map(([end, files]) => [end, files.map(({ path }) => path)])),
    recheck: seam.reread,
    guards: seam.guards.map(({ ref }) => ref),
  };
}

export function impactText(impact: Impact, colors: Colors = NO_COLORS): string {
  const { seams, paths, unmapped } = impact;
  const line = (label: string, items: string[]): string[] =>
    items.length > 0 ? [`${colors.dim(label.padEnd(10))}${inert(listed(items, 12))}`] : [];
  const indented = (lines: string[]): string[] => lines.map((each) => `  ${each}`);
  const sections = seams.map(({ id, link, changed, reread, touchedGuards }) => [
    colors.bold(id) + (link ? `  ${link.from} → ${link.to}, ${link.contract?.enforcement ?? 'no contract'}` : ''),
    ...indented([
      ...line(
        'changed',
        changed.map(({ path, side }) => (side ? `${path} (${side})` : path)),
      ),
      ...line('re-read', reread.length > 0 ? reread : ['nothing else: every known side is among the changed files']),
      ...line(
        'guards',
        touchedGuards.map(({ ref }) => ref),
      ),
    ]),
  ]);
  const blocks = impact.blocks.map(({ entity }) => entity.id);
  const data = impact.data.map(({ entity }) => entity);
  const findings = impact.findings.map(({ entity }) => `${entity.id} (${entity.status})`);
  sections.push([
    ...line('blocks', blocks),
    ...line('data', data),
    ...line('findings', findings),
    ...line('unmapped', unmapped),
  ]);
  sections.push([`${count(paths.length, 'file')} on ${count(seams.length, 'seam')}.`]);
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
