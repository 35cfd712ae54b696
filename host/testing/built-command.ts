import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { packageFolder } from '../cli/package-folder.ts';

interface CommandOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** The package to run, if not this one. */
  installedIn?: string;
}

function spawnFormwork(args: string[], { cwd, env, installedIn = packageFolder }: CommandOptions) {
  return spawn(process.execPath, [join(installedIn, 'dist/cli/formwork.js'), ...args], {
    cwd,
    env: { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '', ...env },
  });
}

/** Runs the built command line to its end. */
export async function runFormwork(args: string[], options: CommandOptions = {}) {
  const child = spawnFormwork(args, options);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status: status as number | null, stdout, stderr };
}

/** Runs the built command line until it prints an address. `stop` gives what it said on standard error. */
export async function startFormwork(args: string[], options: CommandOptions = {}) {
  const child = spawnFormwork(args, options);
  const stderr = text(child.stderr);
  const closed = once(child, 'close');
  const stop = async (signal?: NodeJS.Signals) => {
    child.kill(signal);
    await closed;
    return stderr;
  };
  for await (const address of createInterface(child.stdout)) {
    if (address.startsWith('http://')) return { address, stop };
  }
  throw new Error(`formwork ${args.join(' ')} printed no address. Is it built?\n${await stop()}`);
}
