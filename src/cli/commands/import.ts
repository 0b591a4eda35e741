import { Argument } from 'commander';
import { asMap, offerGuards, type Offer, type Offers } from '../../discover/import/offers.js';
import type { SchemaFormat } from '../../discover/import/schema-listings.js';
import { writeGuards } from '../../discover/import/write.js';
import { withEntities } from '../../map/edit.js';
import { inert } from '../../report/terminal.js';
import { unique } from '../../text/collections.js';
import { UserError, where } from '../../text/errors.js';
import { count, listed } from '../../text/words.js';
import { WorkTree } from '../../tree/work-tree.js';
import { withWriteLock } from '../../tree/write.js';
import { print, printJson, type CliCommand } from '../command.js';
import { pathInRoot } from '../root.js';

interface Options {
  against: string[];
  link?: string;
  write?: boolean;
  json?: boolean;
}

export const command: CliCommand<Options> = {
  define: (importer) =>
    importer
      .description('offer guards between an OpenAPI or .proto file and the types that repeat it by hand')
      .addArgument(new Argument('<format>').choices(['openapi', 'proto']))
      .argument('<schema>', 'the OpenAPI 3, Swagger 2 or .proto file')
      .requiredOption('--against <file...>', 'the hand-written files')
      .option('--link <id>', 'the link of the map that the guards belong to')
      .option('--write', 'add the guards to the map, starting one if there is none')
      .option('--json', 'print JSON'),

  async run({ root, args, options, invocation }) {
    const schema = pathInRoot(root, args[1]!);
    const against = unique(options.against.map((typed) => pathInRoot(root, typed)));
    const request = { format: args[0] as SchemaFormat, schema, against, link: options.link };
    const work = async (): Promise<Offers & { written?: string }> => {
      const tree = new WorkTree(root);
      const found = await offerGuards(tree, request);
      const guards = found.offers.map(({ guard }) => guard);
      return { ...found, written: options.write && guards.length > 0 ? await writeGuards(tree, guards) : undefined };
    };
    const { offers, skipped, unmatched, guarded, written } = await (options.write ? withWriteLock(root, work) : work());
    const reasons = skipped.map(({ path, symbol, reason }) => `Skipped ${symbol} of ${path}: ${reason}`);
    if (offers.length + guarded.length === 0) {
      const has = unmatched.length > 0 ? `, which has ${listed(unmatched)}` : '';
      throw new UserError(
        [`nothing in ${listed(against)} is a twin of anything in ${schema}${has}`, ...reasons].join('. '),
      );
    }
    if (options.json) {
      printJson({ seams: offers, guarded, skipped, unmatched, written: written ?? null });
      return 0;
    }
    const lines = [
      ...offers.flatMap(offerLines),
      ...reasons,
      ...(guarded.length > 0 ? [`Already in the map: ${listed(guarded)}.`] : []),
      ...(unmatched.length > 0 ? [`No twin was found for ${listed(unmatched)}.`] : []),
    ];
    print(lines.map(inert).join('\n'));
    if (offers.length > 0 && !written) print(`\n${withEntities(undefined, asMap(offers.map(({ guard }) => guard)))}`);
    if (offers.length > 0) print(`\n${nextStep(offers, written, invocation)}`);
    return 0;
  },
};

function offerLines({ guard, sides, differences }: Offer): string[] {
  const named = sides.map((side) => `${side.symbol} (${where(side)})`).join(' and ');
  const verdict = differences.length > 0 ? 'differs' : 'agrees ';
  return [`${verdict}  ${guard.id}: ${named}`, ...differences.map(({ message }) => `           ${message}`)];
}

function nextStep(offers: Offer[], written: string | undefined, invocation: string): string {
  const guards = count(offers.length, 'guard');
  const done = written
    ? `Wrote ${guards} to ${written}.`
    : `Tried ${guards}. Run again with --write to add the above to the map.`;
  const differing = offers.filter(({ differences }) => differences.length > 0).length;
  if (differing === 0) return done;
  const baseline = `${invocation} baseline --owner NAME --next-step TEXT`;
  return `${done}\nThe check fails on ${differing} of them until you mend the drift, loosen "mode", or record it: ${baseline}`;
}
