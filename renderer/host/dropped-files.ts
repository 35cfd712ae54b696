import type { Bytes } from '../../shared/host/calls.ts';
import { maxFileBytes, tooLarge } from '../../shared/host/files.ts';
import type { DroppedFile } from '../../shared/host/host.ts';
import { failure, success, type HostResult } from '../../shared/host/result.ts';
import { textOf } from './file-access.ts';

/** The files' contents, one after another. */
export async function droppedBytes(files: readonly DroppedFile[]): Promise<HostResult<Bytes>> {
  const names = files.map((file) => file.name).join(' with ');
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (size > maxFileBytes) return { ok: false, problem: tooLarge(names) };
  try {
    const parts = await Promise.all(files.map((file) => file.arrayBuffer()));
    return success(new Uint8Array(await new Blob(parts).arrayBuffer()));
  } catch {
    return failure('failed', `${names} could not be read. Drop files, not a folder.`);
  }
}

export async function droppedText(file: DroppedFile): Promise<HostResult<string>> {
  return textOf(await droppedBytes([file]));
}
