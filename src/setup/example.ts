import { posix } from 'node:path';
import { jsonText } from '../map/edit.js';
import type { Config, ModelInput } from '../map/model.js';

/** One working seam: a constant in Python and in JavaScript, and the map that joins them. */
export function exampleFiles({ model_dir, output_dir }: Config): Record<string, string> {
  const server = posix.join(output_dir, 'example/server.py');
  const client = posix.join(output_dir, 'example/client.js');
  const map: ModelInput = {
    blocks: [
      { id: 'example-client', code: [client] },
      { id: 'example-server', code: [server] },
    ],
    links: [
      { id: 'example-api', from: 'example-client', to: 'example-server', contract: { enforcement: 'duplicated' } },
    ],
    joins: [
      {
        id: 'example-api-version',
        name: 'The API version',
        link: 'example-api',
        points: [
          { path: client, side: 'example-client', const: 'API_VERSION' },
          { path: server, side: 'example-server', const: 'API_VERSION' },
        ],
      },
    ],
  };
  return {
    [server]: '# Change this value alone, and the check fails and names client.js.\nAPI_VERSION = "2026-01-01"\n',
    [client]:
      "// Change this value alone, and the check fails and names server.py.\nexport const API_VERSION = '2026-01-01';\n",
    [posix.join(model_dir, 'example.json')]: jsonText(map),
  };
}
