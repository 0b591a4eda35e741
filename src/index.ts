// The doors. Each loads its code when called, so that no door pays for another's start-up.

export async function action(): Promise<void> {
  presumeNoVerdict();
  await (await import('./action/main.js')).main();
}

export async function cli(args: string[]): Promise<void> {
  presumeNoVerdict();
  await (await import('./cli/main.js')).main(args);
}

/** Not for users: plugin-host.js calls it in the process that runs a plugin. */
export async function pluginHost(): Promise<void> {
  (await import('./scripts/plugin-child.js')).servePlugin();
}

// Left alone, Node exits 0 on a promise that never settles, and 1, which means drift, on a crash.
function presumeNoVerdict(): void {
  process.exitCode = 2;
  process.on('uncaughtException', (error) => {
    console.error(error);
    process.exit(2);
  });
}
