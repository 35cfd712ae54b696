import { copyFile, mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { PreferenceCalls } from '../../shared/host/calls.ts';
import { bytesArgument, noArguments, type Handlers } from '../dispatch.ts';
import { Refusal } from '../refusal.ts';
import { saveAtomically } from './atomic-save.ts';
import { attempting, unlessMissing } from './file-errors.ts';

const maxValueBytes = 1_000_000;
const preferencesSchema = z.record(z.string(), z.unknown());

/** One JSON object in the data folder. Each write reads it anew, so two windows keep each other's keys. */
export function preferenceCalls(dataFolder: string): Handlers<PreferenceCalls> {
  const file = join(dataFolder, 'preferences.json');
  let queue: Promise<unknown> = Promise.resolve();

  const read = (): Promise<Record<string, unknown> | undefined> =>
    readFile(file, 'utf8')
      .then((text) => preferencesSchema.parse(JSON.parse(text.replace(/^\uFEFF/, ''))))
      .catch(() => undefined);

  async function write(key: string, value: unknown): Promise<null> {
    await mkdir(dataFolder, { recursive: true });
    const old = await read();
    // It may be one slip of the hand away from being right.
    if (!old) await unlessMissing(copyFile(file, join(dataFolder, 'preferences.damaged.json')));
    await saveAtomically(file, `${JSON.stringify({ ...old, [key]: value }, null, 2)}\n`);
    return null;
  }

  return {
    readPreferences: { args: noArguments, run: async () => (await queue.then(read)) ?? {} },
    writePreference: {
      args: z.object({ key: z.string().min(1), bytes: bytesArgument }),
      run({ key, bytes }) {
        const value = parseValue(bytes);
        const turn = queue.then(() => attempting('save the preferences', () => write(key, value)));
        queue = turn.catch(() => {});
        return turn;
      },
    },
  };
}

function parseValue(bytes: Uint8Array): unknown {
  if (bytes.length > maxValueBytes)
    throw new Refusal('too-large', `A preference holds at most ${maxValueBytes / 1e6} MB.`);
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new Refusal('bad-request', 'A preference must be JSON.');
  }
}
