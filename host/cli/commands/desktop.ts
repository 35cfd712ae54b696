import { existsSync } from 'node:fs';
import type { Command } from 'commander';

/** Called after the commands are added, which would otherwise inherit the leave to take more arguments. */
export function addDesktop(program: Command): void {
  program
    .argument('[file]', 'a level to open in the desktop editor')
    .allowExcessArguments()
    .option('--self-test', 'check the desktop installation, and exit')
    .action(async (file: string | undefined, { selfTest }: { selfTest?: true }) => {
      // A bare word that names no file is more likely a misspelt command than a level.
      if (file !== undefined && /^[\w-]+$/.test(file) && !existsSync(file)) {
        const { suggest } = await import('../../../shared/level/problem.ts');
        const names = program.commands.map((command) => command.name());
        program.error(`error: '${file}' is neither a command nor a file. ${suggest(file, names)}`);
      }
      if (program.args.length > 1) program.error('error: the editor opens one file at a time');
      const { openDesktopEditor, runSelfTest } = await import('../desktop-mode.ts');
      await (selfTest ? runSelfTest() : openDesktopEditor(file));
    });
}
