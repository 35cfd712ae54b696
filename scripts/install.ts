import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { exitUnless, projectFolder } from './run.ts';

interface LockedPackage {
  readonly version: string;
  readonly optional?: boolean;
}

/** Installs the locked libraries, unless they are all there. */
export function installLibraries(folder = projectFolder): void {
  const lock = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'));
  const locked = Object.entries<LockedPackage>(lock.packages);
  if (locked.every(([path, { version, optional }]) => optional || versionIn(join(folder, path)) === version))
    return;
  console.error('Installing libraries…');
  // No library needs its install script, and ours would build a second time. On Windows npm needs a shell.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  exitUnless(spawnSync(command, { cwd: folder, stdio: 'inherit', shell: true }).status === 0);
}

function versionIn(folder: string): string | undefined {
  const file = join(folder, 'package.json');
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).version : undefined;
}
