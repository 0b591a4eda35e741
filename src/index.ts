// The doors. Each loads its code when called, so that no door pays for another's start-up.

export async function action(): Promise<void> {
  presumeNoVerdict();
  await (await import('./action/main.js')).main();
}

export async function cli(args: string[]): Promise<void> {
  if (isHookCall(args)) {
    process.exitCode = await (await import('./cli/hook-door.js')).runHook(args);
    return;
  }
  presumeNoVerdict();
  await (await import('./cli/main.js')).main(args);
}

/** Not for users: plugin-host.js calls it in the process that runs a plugin. */
export async function pluginHost(): Promise<void> {
  (await import('./scripts/plugin-child.js')).servePlugin();
}

// An agent takes exit code 2 for an order not to stop, so a hook must not start with it.
function isHookCall(args: string[]): boolean {
  const command = args.find((arg, index) => !arg.startsWith('-') && args[index - 1] !== '--root');
  return command === 'hook' && !args.includes('--help') && !args.includes('-h');
}

// Left alone, Node exits 0 on a promise that never settles, and 1, which means drift, on a crash.
function presumeNoVerdict(): void {
  process.exitCode = 2;
  process.on('uncaughtException', (error) => {
    console.error(error);
    process.exit(2);
  });
}
