import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { projectFolder } from './run.ts';

/**
 * The level to open when none is named. It is a copy, so saving it never changes the repository,
 * and a copy that is already there is kept, with the user's changes.
 */
export function sampleToOpen(): string {
  const copies = join(projectFolder, 'my-levels');
  cpSync(join(projectFolder, 'levels'), copies, { recursive: true, force: false });
  return join(copies, 'courtyard.level.json');
}

/** `npm start -- FILE` names a file from where npm was called, but runs in the project's folder. */
export function returnToCallersFolder(): void {
  process.chdir(process.env.INIT_CWD ?? '.');
}
