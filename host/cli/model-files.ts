import { dirname } from 'node:path';
import { failure, success, type HostResult } from '../../shared/host/result.ts';
import type { ModelFiles } from '../../shared/models/model-source.ts';
import { readAsset, writeSidecar } from '../files/assets.ts';
import { wholeDisk } from '../files/scope.ts';
import { Refusal } from '../refusal.ts';

/** The models around a level on disk, read and written as the editor's hosts do it. */
export function modelFilesBeside(levelPath: string): ModelFiles {
  const folder = dirname(levelPath);
  const scope = wholeDisk(folder);
  return {
    read: (path) => resultOf(readAsset(scope, folder, path)),
    writeSidecar: (path, bytes) => resultOf(writeSidecar(scope, folder, path, bytes).then(() => null)),
  };
}

const resultOf = <Value>(work: Promise<Value>): Promise<HostResult<Value>> =>
  work.then(success, (error: unknown) => {
    if (error instanceof Refusal) return failure(error.kind, error.message);
    throw error;
  });
