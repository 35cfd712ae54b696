import { existsSync } from 'node:fs';
import type { Command } from 'commander';

export function addDesktop(program: Command): void {
  program
    .argument('[file]', 'a level to open in the desktop editor')
    .option('--self-test', 'check the desktop installation, and exit')
    .action(async (file: string | undefined, { selfTest }: { selfTest?: true }) => {
      // A bare word that names no file is more likely a misspelt command than a level.
      if (file !== undefined && /^[\w-]+$/.test(file) && !existsSync(file)) {
        program.error(`error: '${file}' is neither a command nor a file`);
      }
      const { openDesktopEditor, runSelfTest } = await import('../desktop-mode.ts');
      await (selfTest ? runSelfTest() : openDesktopEditor(file));
    });
}
