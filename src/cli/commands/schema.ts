import { Argument } from 'commander';
import { jsonSchemaOf } from '../../map/json-schema.js';
import { printJson, type CliCommand } from '../command.js';

export const command: CliCommand = {
  define: (schema) =>
    schema
      .description('print the JSON Schema of a map file or of crossweft.json, for editors')
      .addArgument(new Argument('[file]').choices(['map', 'config'])),

  async run({ args }) {
    printJson(jsonSchemaOf(args[0] === 'config' ? 'config' : 'map'));
    return 0;
  },
};
