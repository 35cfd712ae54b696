import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder holding `files`, removed when the test ends. */
export function temporaryFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'formwork-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

/** Modes, `ulimit`, pipes and links need more than an ordinary Windows account has. */
export const onWindows = process.platform === 'win32';
