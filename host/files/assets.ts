import { lstat, stat } from 'node:fs/promises';
import { basename, isAbsolute, resolve } from 'node:path';
import type { Bytes } from '../../shared/host/calls.ts';
import { assetSortOf, isModelName, isRelativePath } from '../../shared/host/files.ts';
import { Refusal } from '../refusal.ts';
import { saveAtomically } from './atomic-save.ts';
import { attempting, unlessMissing } from './file-errors.ts';
import { readWithinLimit, requireRegularFile } from './read-file.ts';
import { admit, portablePath, type Scope } from './scope.ts';

export function resolveRelative(folder: string, path: string): string {
  if (!isRelativePath(path)) throw new Refusal('bad-request', `${path} is not a relative path.`);
  return resolve(folder, path);
}

export async function readAsset(scope: Scope, levelFolder: string, path: string): Promise<Bytes> {
  return readWithinLimit(await admit(scope, resolveRelative(levelFolder, path), path), path);
}

export async function writeSidecar(
  scope: Scope,
  levelFolder: string,
  modelPath: string,
  bytes: Bytes,
): Promise<void> {
  const model = resolveRelative(levelFolder, modelPath);
  await requireModel(scope, model);
  const sidecar = `${model}.meshlets`;
  const name = basename(sidecar);
  const real = await admit(scope, sidecar, name);
  // Nobody chose this file, so a link that came with a level must not aim the write at another.
  const old = await attempting(`save ${name}`, () => unlessMissing(lstat(sidecar)));
  if (old?.isSymbolicLink()) throw new Refusal('not-permitted', `Could not save ${name}: it is a link.`);
  await saveAtomically(real, bytes);
}

/** What a level in `levelFolder` writes as a model's or an image's `source`. */
export async function sourceOfAsset(scope: Scope, levelFolder: string, asset: string): Promise<string> {
  if (assetSortOf(asset) === 'image') await requireFile(scope, asset);
  else await requireModel(scope, asset);
  const source = portablePath(levelFolder, asset);
  if (isAbsolute(source)) {
    throw new Refusal('bad-request', `${basename(asset)} must be on the same drive as the level.`);
  }
  return isRelativePath(source) ? source : `./${source}`;
}

async function requireModel(scope: Scope, path: string): Promise<void> {
  const name = basename(path);
  if (!isModelName(name)) throw new Refusal('bad-request', `${name} is not a .glb or .gltf model.`);
  await requireFile(scope, path);
}

async function requireFile(scope: Scope, path: string): Promise<void> {
  const name = basename(path);
  const real = await admit(scope, path, name);
  requireRegularFile(await attempting(`open ${name}`, () => stat(real)), name);
}
