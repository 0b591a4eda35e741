import { Option } from 'commander';
import { commentMarkdown } from '../../report/comment/comment.js';
import { resultJson } from '../../report/json.js';
import { runChange, type ChangeOptions, type NoBase } from '../../run/change.js';
import { GitError, mergeBase } from '../../tree/git.js';
import { print, printJson, type CliCommand } from '../command.js';

interface Options extends Pick<ChangeOptions, 'failOn' | 'weakening' | 'discover'> {
  base: string;
  linkBase?: string;
  json?: boolean;
}

export const command: CliCommand<Options> = {
  define: (review) =>
    review
      .description('print what a change did to the seams, as the Markdown of the pull-request comment')
      .requiredOption('--base <rev>', 'compare the work tree with the merge base of <rev> and HEAD')
      .addOption(
        new Option('--fail-on <what>', 'what gives exit 1')
          .choices(['problems', 'introduced', 'never'])
          .default('problems'),
      )
      .addOption(new Option('--weakening <mode>', 'what a weakened map does').choices(['warn', 'fail']).default('warn'))
      .addOption(
        new Option('--discover <mode>', 'what drift in seams that no guard reads does')
          .choices(['auto', 'warn', 'fail', 'off'])
          .default('auto'),
      )
      .option('--link-base <url>', "link each file to <url>/<path>#L<line>; the URL of the root's folder at HEAD")
      .option('--json', 'print the JSON of "check", with "review" added'),

  async run({ root, invocation, options }) {
    const { failOn, weakening, discover, linkBase } = options;
    const base = await baseOf(root, options.base);
    const result = await runChange({ tree: root, base, failOn, weakening, discover, invocation });
    const permalink = (path: string, line?: number): string | undefined => {
      const encoded = path.split('/').map(encodeURIComponent).join('/');
      return linkBase && `${linkBase.replace(/\/$/, '')}/${encoded}${line ? `#L${line}` : ''}`;
    };
    if (options.json) printJson(resultJson(result));
    else print(commentMarkdown(result, { permalink }));
    return result.exitCode;
  },
};

async function baseOf(root: string, rev: string): Promise<string | NoBase> {
  try {
    return await mergeBase(root, rev);
  } catch (error) {
    if (error instanceof GitError) return { reason: error.message, hidesChange: true };
    throw error;
  }
}
