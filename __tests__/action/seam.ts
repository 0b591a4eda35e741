// The smallest repository with a seam. It needs no parser, which keeps a run of the Action cheap.
import { mapped, Repo, type Files } from '../support/repo.js';
import { Workflow } from '../support/workflow.js';

export const MARKER = '<!-- crossweft:comment crossweft -->';
export const NO_UPLOAD = { 'upload-sarif': false };
/** Nothing is posted, so nothing waits between writes. */
export const OFFLINE = { token: '' };

export const version = {
  id: 'version',
  points: [
    { side: 'server', path: 'server.conf', regex: 'version=(.*)' },
    { side: 'client', path: 'client.conf', regex: 'version=(.*)' },
  ],
};

export const names = {
  id: 'names',
  left: { label: 'left', paths: ['left.txt'], regex: '^name (.+)$' },
  right: { label: 'right', paths: ['right.txt'], regex: '^name (.+)$' },
};

export const list = (...members: string[]) => members.map((member) => `name ${member}\n`).join('');

export const seamFiles = (map: object = {}): Files => ({
  ...mapped({ joins: [version], sets: [names], ...map }),
  'server.conf': '# server\nversion=1\n',
  'client.conf': '# client\n\nversion=1\n',
  'left.txt': list('a', 'b', 'c', 'd'),
  'right.txt': list('a', 'b', 'c', 'd'),
});

export const BUMP = { 'client.conf': '# client\n\nversion=2\n' };

export const onSeam = (files: Files = {}) => Workflow.on(Repo.with({ ...seamFiles(), ...files }));

/** A branch that makes this change; by default, one that leaves the server behind. */
export async function proposing(change: Files = BUMP, base: Files = {}) {
  const flow = await onSeam(base);
  flow.branch().write(change).commit();
  return flow;
}

/** `uri:line` of each result. */
export const placesIn = (sarif) =>
  sarif.runs[0].results.map(({ locations: [{ physicalLocation }] }) => {
    return `${physicalLocation.artifactLocation.uri}:${physicalLocation.region.startLine}`;
  });
