import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { exitUnless, projectFolder, runTool } from './run.ts';

export const builtCommand = join(projectFolder, 'dist', 'cli', 'formwork.js');

export function buildBundles(): void {
  console.error('Building…');
  exitUnless(runTool('vite', 'vite', ['build', '--logLevel', 'warn']));
  chmodSync(builtCommand, 0o755);
}

/** The types of `formwork/playwright`. They lie in its bundle's folder, which a build empties. */
export function buildTypes(): void {
  exitUnless(runTool('typescript', 'tsc', ['-p', 'e2e/tsconfig.exported.json']));
}
