// What a repository's own code sees of our environment. This keeps secrets from leaking by accident; it is no sandbox.

/** What Node and the usual tools need to start. */
const BASIC = /^(?:PATH|PATHEXT|HOME|USERPROFILE|SYSTEMROOT|COMSPEC|TMPDIR|TE?MP|LANG|LC_\w+|TZ|CI)$/i;

/** An Action's inputs and state, the runner's services, and the files through which a step commands the runner. */
const RUNNER =
  /^(?:INPUT_|ACTIONS_|STATE_|GIT_CONFIG_)|^(?:RUNNER_TEMP|GITHUB_(?:ENV|OUTPUT|PATH|STATE|STEP_SUMMARY))$/i;
const SECRET = /(?:^|_)(?:\w*TOKEN|SECRETS?|PASSWORD|PASSWD|CREDENTIALS?|PAT|(?:API|ACCESS|PRIVATE)_?KEY)(?:_|$)/i;

/** A shorter value, such as `true`, would turn up in harmless variables. */
const SHORTEST_SECRET = 8;

/** A plugin gets its input from us, so it needs next to nothing. */
export function pluginEnvironment(): NodeJS.ProcessEnv {
  return keep((name) => BASIC.test(name));
}

/** A validator may need its toolchain's variables, so it loses only what is secret or the runner's. */
export function validatorEnvironment(): NodeJS.ProcessEnv {
  return { ...keep((name) => !RUNNER.test(name) && !SECRET.test(name)), PYTHONDONTWRITEBYTECODE: '1' };
}

// A workflow may have copied the token into a variable of any name.
function keep(isWanted: (name: string) => boolean): NodeJS.ProcessEnv {
  const { INPUT_TOKEN, GITHUB_TOKEN, GH_TOKEN } = process.env;
  const tokens = [INPUT_TOKEN, GITHUB_TOKEN, GH_TOKEN].map((token = '') => token.trim());
  const holdsToken = (value = ''): boolean =>
    tokens.some((token) => token.length >= SHORTEST_SECRET && value.includes(token));
  return Object.fromEntries(
    Object.entries(process.env).filter(([name, value]) => isWanted(name) && !holdsToken(value)),
  );
}
