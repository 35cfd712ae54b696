import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const projectFolder = join(import.meta.dirname, '..');

/** Runs a program in the project's folder, and says whether it succeeded. */
export function run(program: string, args: readonly string[]): boolean {
  const { status, error } = spawnSync(program, args, { cwd: projectFolder, stdio: 'inherit' });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  return status === 0;
}

/** Runs an installed package's command through Node, which needs no shell on any system. */
export function runTool(packageName: string, command: string, args: readonly string[]): boolean {
  const folder = join(projectFolder, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return run(process.execPath, [join(folder, typeof bin === 'string' ? bin : bin[command]), ...args]);
}

/** The program that failed has already said why. */
export function exitUnless(succeeded: boolean): void {
  if (!succeeded) process.exit(1);
}
