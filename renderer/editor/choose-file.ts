import type { LevelFile } from '../../shared/host/files.ts';
import type { FileSort } from '../../shared/host/host.ts';
import type { HostResult } from '../../shared/host/result.ts';
import { slugOf } from '../../shared/level/free-id.ts';
import { Failure } from './failure.ts';
import { host } from './host.ts';
import { showModal } from './modals.ts';
import { openLevel, useLevel } from './open-level.ts';

// By the desktop's dialog or the in-page picker, which start beside the open level. Backing out gives nothing.

/** The open level's name, for the files that are made of it. */
export const levelStem = (): string =>
  useLevel.getState().file?.name.replace(/(\.level)?\.\w+$/i, '') ??
  slugOf(openLevel().document.settings.name ?? '') ??
  'untitled';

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

export async function chooseExportTarget(
  name: string,
  sort: FileSort,
  { title, failure }: Wording,
): Promise<LevelFile | undefined> {
  const [{ picker }, current] = [host, useLevel.getState().file];
  return picker.kind === 'listing'
    ? showModal({ kind: 'file', title, picker, current, saveAs: name, extension: sort.extension })
    : fileOf(await picker.chooseExportTarget(current, name, sort), failure);
}

function fileOf(chosen: HostResult<LevelFile | null>, failure: string): LevelFile | undefined {
  if (!chosen.ok) throw new Failure(failure, chosen.problem.message);
  return chosen.value ?? undefined;
}
