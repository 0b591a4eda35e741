// The doors. Each loads its code when called, so that no door pays for another's start-up.

export async function cli(args: string[]): Promise<void> {
  process.exitCode = 2;
  console.error(`unknown command: ${args.join(' ')}`);
}
