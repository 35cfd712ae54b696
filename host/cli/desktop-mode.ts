import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { attempting } from '../files/file-errors.ts';
import { requireRegularFile } from '../files/read-file.ts';
import { launchFlags, startedLine } from '../launch-protocol.ts';
import { problemOf, Refusal } from '../refusal.ts';
import { hasDisplay } from './display.ts';
import {
  electronEnvironment,
  electronPackageFolder,
  installedElectron,
  sandboxArguments,
} from './electron-binary.ts';
import { packageFolder } from './package-folder.ts';

interface Outcome {
  /** Whether the editor's window ever loaded. */
  readonly started: boolean;
  /** What went wrong, as a clause; null if nothing did. */
  readonly trouble: string | null;
}

/** Runs the editor in Electron, or, where that cannot start, says why and runs it in a browser. */
export async function openDesktopEditor(file: string | undefined): Promise<void> {
  if (file !== undefined) requireRegularFile(await attempting(`open ${file}`, () => stat(file)), file);
  const { started, trouble } = await runElectron([launchFlags.reportStart, ...(file ? [resolve(file)] : [])]);
  if (trouble === null) return;
  if (started) throw new Refusal('failed', `The editor stopped: ${trouble}.`);
  console.error(`Using the browser instead of a desktop window, because ${trouble}.`);
  const { serveEditor } = await import('./browser-mode.ts');
  await serveEditor(file ?? '.', { open: true });
}

export async function runSelfTest(): Promise<void> {
  const { trouble } = await runElectron([launchFlags.selfTest]);
  if (trouble !== null) throw new Refusal('failed', `The self-test did not pass, because ${trouble}.`);
}

async function runElectron(args: readonly string[]): Promise<Outcome> {
  if (!hasDisplay()) return { started: false, trouble: 'there is no display' };
  let started = false;
  try {
    const binary = installedElectron() ?? fetchElectron();
    const child = spawn(binary, [packageFolder, ...sandboxArguments(), ...args], {
      env: electronEnvironment(),
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    createInterface(child.stdout).on('line', (line) => {
      if (line === startedLine) started = true;
      else console.log(line);
    });
    const [status, signal] = await once(child, 'close');
    return { started, trouble: status === 0 ? null : `Electron ended with ${signal ?? `code ${status}`}` };
  } catch (error) {
    return { started, trouble: `Electron could not be started (${problemOf(error).message})` };
  }
}

function fetchElectron(): string {
  console.error('Downloading Electron. This happens once…');
  const installer = join(electronPackageFolder(), 'install.js');
  const { stderr } = spawnSync(process.execPath, [installer], { encoding: 'utf8' });
  const binary = installedElectron();
  if (binary === null) throw new Error(`its download failed: ${stderr.trim().split('\n')[0]}`);
  return binary;
}
