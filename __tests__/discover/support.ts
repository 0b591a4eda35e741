// Discovery on files held in memory.
import { discover } from '../../src/discover/discover.js';
import { driftIn } from '../../src/discover/drift/step.js';
import { settingsOf } from '../../src/discover/settings.js';
import { Memory, Survey } from '../../src/discover/survey/survey.js';
import { OverlayTree } from '../../src/tree/overlay-tree.js';

export type Sources = Record<string, string>;
export type Edits = Record<string, string | null | [from: string, to: string]>;

export const struct = (name: string, fields: string) =>
  `type ${name} struct {\n${fields
    .split(' ')
    .map((field, index) => `\tF${index} string \`json:"${field}"\`\n`)
    .join('')}}\n`;

export const iface = (name: string, fields: string) =>
  `export interface ${name} {\n${fields
    .split(' ')
    .map((field) => `  ${field}: string;\n`)
    .join('')}}\n`;

/** A Go server and a TypeScript page with one seam of most kinds. */
export const APP: Sources = {
  'server/go.mod': 'module example.com/app\n',
  'server/model.go': `package main
${struct('Parcel', 'id carrier tracking_code weight_grams')}
type Stage string

const (
	StagePacked  Stage = "packed"
	StageInTransit Stage = "in_transit"
	StageHandedOver Stage = "handed_over"
)

const ProtocolVersion = "2031-04"
`,
  'server/main.go': `package main

import (
	"net/http"
	"os"
)

func main() {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /api/parcels", list)
	mux.HandleFunc("POST /api/parcels", create)
	mux.HandleFunc("GET /api/parcels/{id}/label", label)
	mux.HandleFunc("GET /api/carriers", carriers)
	connect(os.Getenv("DEPOT_DSN"), os.Getenv("DEPOT_PORT"), os.Getenv("HOME"))
}
`,
  'web/package.json': '{"version": "0.0.0"}',
  'web/types.ts': `${iface('IParcel', 'id carrier tracking_code weight_grams')}
export type Stage = 'packed' | 'in_transit' | 'handed_over';
export const PROTOCOL_VERSION = '2031-04';
`,
  'web/api.ts': `export const list = () => fetch('/api/parcels');
export const create = (body: string) => fetch('/api/parcels', { method: 'POST', body });
export const label = (id: string) => fetch(\`/api/parcels/\${id}/label\`);
export const carriers = () => fetch('/api/carriers');
`,
  '.env.example': 'DEPOT_DSN=\n# DEPOT_PORT=8080\n',
};

export async function seamsOf(files: Sources) {
  return (await discover(new OverlayTree(files))).seams;
}

/** Each confident seam's id with its differences; a suspect one is marked `!`. */
export async function confident(files: Sources) {
  const seams = (await seamsOf(files)).filter(({ confidence }) => confidence >= 0.8);
  return Object.fromEntries(
    seams.map(({ id, differences }) => [
      id,
      differences.map(({ member, suspect }) => (suspect ? `!${member}` : member)),
    ]),
  );
}

export function edited(files: Sources, edits: Edits) {
  const result = { ...files };
  for (const [path, edit] of Object.entries(edits)) {
    if (edit === null) Reflect.deleteProperty(result, path);
    else if (typeof edit === 'string') result[path] = edit;
    else if (files[path].includes(edit[0])) result[path] = files[path].replace(edit[0], () => edit[1]);
    else throw new Error(`${path} does not hold ${edit[0]}`);
  }
  return result;
}

export async function driftOf(files: Sources, edits: Edits, message = '') {
  const memory = new Memory();
  const tree = new OverlayTree(edited(files, edits));
  const [base, head] = [await Survey.of(new OverlayTree(files), { memory }), await Survey.of(tree, { memory })];
  const changes = Object.entries(edits).map(([path, edit]) => {
    const from = Object.keys(edits).find((old) => edits[old] === null && files[old] === edit);
    if (from) return { path, from, status: 'renamed' } as const;
    return { path, status: edit === null ? 'deleted' : path in files ? 'modified' : 'added' } as const;
  });
  const traced = await driftIn({ base, head, changes, messages: async () => message }, await settingsOf(tree));
  return traced.map(({ drift }) => drift);
}

export async function told(files: Sources, edits: Edits, message = '') {
  return (await driftOf(files, edits, message)).map(({ level, message: text }) => `${level}: ${text}`);
}
