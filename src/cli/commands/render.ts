import { commandLine } from '../../report/result.js';
import { inert } from '../../report/terminal.js';
import { pagesOf, writePages } from '../../run/render.js';
import { STALE_BECAUSE, type Page } from '../../run/rendered.js';
import { count } from '../../text/words.js';
import { print, printJson, type CliCommand } from '../command.js';

export const command: CliCommand<{ check?: boolean; json?: boolean }> = {
  define: (render) =>
    render
      .description('write the map as Markdown with Mermaid diagrams')
      .option('--check', 'write nothing, and exit 1 when a page is stale')
      .option('--json', 'print one JSON document'),

  async run({ root, invocation, options: { check, json } }) {
    const pages = await (check ? pagesOf(root) : writePages(root));
    const paths = (...states: Page['state'][]): string[] =>
      pages.filter(({ state }) => states.includes(state)).map(({ path }) => path);
    const stale = check ? paths('missing', 'outdated', 'obsolete', 'foreign') : [];
    const [written, removed] = check ? [[], []] : [paths('missing', 'outdated'), paths('obsolete')];
    const wanted = paths('current', 'missing', 'outdated', 'foreign');

    if (json) printJson({ ok: stale.length === 0, pages: wanted, written, removed, stale });
    else if (stale.length > 0) {
      for (const { path, state } of pages) if (state !== 'current') print(inert(`${path} ${STALE_BECAUSE[state]}.`));
      print(`Run: ${inert(commandLine(invocation, ['render']))}`);
    } else {
      for (const path of written) print(`wrote ${inert(path)}`);
      for (const path of removed) print(`removed ${inert(path)}`);
      print(`${count(wanted.length, 'page is', 'pages are')} up to date; start at ${inert(wanted[0]!)}.`);
    }
    return stale.length > 0 ? 1 : 0;
  },
};
