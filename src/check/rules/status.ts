import { ENDS, type Blocks } from '../../map/blocks.js';
import type { Flow, Link } from '../../map/model.js';
import type { Complaint } from '../problem.js';
import { startingWith, type Check, type Rule } from '../rule.js';

/** A link is no more alive than its ends, and a current flow uses current links. */
export const statusChecks: Rule = ({ links, flows }, blocks) => [
  ...links.map((link): Check => ({
    ref: `link:${link.id}`,
    role: 'structure',
    link: link.id,
    sides: [],
    owns: (key) => key === `status:${link.id}`,
    run: async () => ({ complaints: checkLink(link, blocks), compared: 0 }),
  })),
  ...flows.map((flow): Check => ({
    ref: `flow:${flow.id}`,
    role: 'structure',
    sides: [],
    owns: startingWith(`status:flow:${flow.id}:`),
    run: async () => ({ complaints: checkFlow(flow, links), compared: 0 }),
  })),
];

function rank({ status }: Pick<Link, 'status'>): number {
  return status === 'current' ? 0 : status === 'legacy' ? 2 : 1;
}

function checkLink(link: Link, blocks: Blocks): Complaint[] {
  const behind = ENDS.map((end) => blocks.get(link[end])).filter((block) => rank(link) < rank(block));
  if (behind.length === 0) return [];
  const ends = behind.map(({ id, status }) => `block:${id} is ${status}`).join(' and ');
  const message = `link:${link.id} is ${link.status}, but ${ends}.`;
  return [{ key: `status:${link.id}`, kind: 'status-mismatch', message, sides: [] }];
}

function checkFlow(flow: Flow, links: Link[]): Complaint[] {
  if (flow.status !== 'current') return [];
  return flow.steps.flatMap((step, index): Complaint[] => {
    const { id, status } = links.find((link) => link.id === step.link)!;
    if (status === 'current') return [];
    const member = String(index + 1);
    const message = `flow:${flow.id} is current, but its step ${member} uses link:${id}, which is ${status}.`;
    return [{ key: `status:flow:${flow.id}:${member}`, kind: 'status-mismatch', message, sides: [], member }];
  });
}
