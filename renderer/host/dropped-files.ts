import { mapTextOf } from '../../shared/formats/map/map-text.ts';
import type { Bytes } from '../../shared/host/calls.ts';
import { isMapName, maxFileBytes, tooLarge } from '../../shared/host/files.ts';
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
  const bytes = await droppedBytes([file]);
  return bytes.ok && isMapName(file.name) ? success(mapTextOf(bytes.value)) : textOf(bytes);
}
