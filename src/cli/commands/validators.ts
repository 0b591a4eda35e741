import { loadConfig } from '../../map/load.js';
import { colorsFor } from '../../report/terminal.js';
import { validatorsJson, validatorsText } from '../../report/validators.js';
import { EXIT_CODES } from '../../run/run.js';
import { runValidators } from '../../scripts/validators.js';
import { WorkTree } from '../../tree/work-tree.js';
import { print, printJson, type CliCommand } from '../command.js';

export const command: CliCommand<{ json?: boolean }> = {
  define: (validators) =>
    validators
      .description("run the repository's validate_* scripts, each after its self-test")
      .option('--json', 'print one JSON document'),

  async run({ root, options }) {
    const tree = new WorkTree(root);
    const run = await runValidators(tree, await loadConfig(tree));
    if (options.json) printJson(validatorsJson(run));
    else print(validatorsText(run, colorsFor(process.stdout)));
    return EXIT_CODES[run.status];
  },
};
