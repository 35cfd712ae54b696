import { lstat, mkdir } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import type { Bytes } from '../../shared/host/calls.ts';
import { droppedAssetOf } from '../../shared/host/files.ts';
import { Refusal } from '../refusal.ts';
import { saveAtomically } from './atomic-save.ts';
import { attempting, unlessMissing } from './file-errors.ts';
import { fingerprintOf, fingerprintOfFile } from './fingerprint.ts';

interface Upload {
  readonly name: string;
  readonly bytes: Bytes;
}

/** Buffers and the image formats of glTF, under a name that cannot leave a folder. */
const storableName = /^[^./\\:][^/\\:]*\.(glb|gltf|bin|png|jpe?g|webp|avif|ktx2)$/i;

/**
 * Stores a model in `folder` and gives its path. A taken name gets a number, unless it already holds the
 * same bytes. Side files must keep their names, so a model that has them gets a folder of its own.
 */
export async function storeAsset(folder: string, uploads: readonly Upload[]): Promise<string> {
  const found = droppedAssetOf(uploads);
  if (!found.ok) throw new Refusal(found.problem.kind, found.problem.message);
  const model = found.value;
  const stray = uploads.find(({ name }) => !storableName.test(name));
  if (stray) throw new Refusal('bad-request', `${stray.name} cannot be stored as a part of a model.`);

  const { name: stem, ext } = parse(model.name);
  return attempting(`store ${model.name}`, async () => {
    for (let copy = 1; ; copy++) {
      const place = join(folder, copy === 1 ? stem : `${stem}-${copy}`);
      const alone = uploads.length === 1;
      const pathOf = ({ name }: Upload): string => (alone ? place + ext : join(place, name));
      const taken = await unlessMissing(lstat(alone ? place + ext : place));
      if (!taken) {
        await mkdir(dirname(pathOf(model)), { recursive: true });
        for (const upload of uploads) await saveAtomically(pathOf(upload), upload.bytes, { expected: null });
        return pathOf(model);
      }
      if (!alone && !taken.isDirectory()) continue;
      const alike = await Promise.all(uploads.map((upload) => holds(pathOf(upload), upload.bytes)));
      if (alike.every(Boolean)) return pathOf(model);
    }
  });
}

async function holds(path: string, bytes: Bytes): Promise<boolean> {
  const stats = await unlessMissing(lstat(path));
  if (!stats?.isFile() || stats.size !== bytes.length) return false;
  return (await fingerprintOfFile(path)) === (await fingerprintOf(bytes));
}
