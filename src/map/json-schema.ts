import * as z from 'zod';
import { configSchema } from './config-schema.js';
import { modelSchema } from './model-schema.js';

/** For editors, from the definitions that the check applies. What spans fields or files is left to the check. */
export function jsonSchemaOf(file: 'map' | 'config'): object {
  const schema = z.toJSONSchema(file === 'map' ? modelSchema : configSchema, {
    io: 'input',
    target: 'draft-7',
    override: ({ jsonSchema }) => {
      if (jsonSchema.type === 'object') jsonSchema.properties = { ...jsonSchema.properties, $comment: {} };
    },
  });
  if (file === 'config') return { ...schema, title: 'crossweft.json' };
  const pluginList = { type: 'array', description: 'The entries of the plugin whose "kind" this is.' };
  return { ...schema, title: 'A file of a Crossweft map', additionalProperties: pluginList };
}
