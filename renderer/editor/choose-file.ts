import type { LevelFile } from '../../shared/host/files.ts';
import type { HostResult } from '../../shared/host/result.ts';
import { Failure } from './failure.ts';
import { host } from './host.ts';
import { showModal } from './modals.ts';
import { useLevel } from './open-level.ts';

// By the desktop's dialog or the in-page picker, which start beside the open level. Backing out gives nothing.

interface Wording {
  readonly title: string;
  /** The heading of the message if no file can be chosen. */
  readonly failure: string;
}

export async function chooseLevelFile({ title, failure }: Wording): Promise<LevelFile | undefined> {
  const [{ picker }, current] = [host, useLevel.getState().file];
  return picker.kind === 'listing'
    ? showModal({ kind: 'file', title, picker, current })
    : fileOf(await picker.chooseLevel(current), failure);
}

export async function chooseSaveTarget(
  name: string,
  { title, failure }: Wording,
): Promise<LevelFile | undefined> {
  const [{ picker }, current] = [host, useLevel.getState().file];
  return picker.kind === 'listing'
    ? showModal({ kind: 'file', title, picker, current, saveAs: name })
    : fileOf(await picker.chooseSaveTarget(current, name), failure);
}

function fileOf(chosen: HostResult<LevelFile | null>, failure: string): LevelFile | undefined {
  if (!chosen.ok) throw new Failure(failure, chosen.problem.message);
  return chosen.value ?? undefined;
}
