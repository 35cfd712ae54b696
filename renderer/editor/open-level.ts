import { create } from 'zustand';
import { sourceFormatOf } from '../../shared/formats/formats.ts';
import { mapFormat } from '../../shared/formats/map/map-format.ts';
import type { LevelFile } from '../../shared/host/files.ts';
import { LevelDocument } from '../../shared/level/document.ts';
import { History } from '../../shared/level/history.ts';
import { describeProblem } from '../../shared/level/read.ts';
import { EarlyShapes } from '../../shared/residency/early-shapes.ts';
import { World } from '../../shared/residency/world.ts';
import { WorldView } from '../../shared/view/world-view.ts';
import { during, runNow, type Steps } from '../../shared/work/steps.ts';
import { executor } from './executor.ts';
import { NO_HOVER, useHover } from './hover.ts';
import { modelFilesBeside } from './model-files.ts';
import { notify } from './notices.ts';
import { scope, useScope } from './scope-state.ts';
import { select, selection, useSelection, type Selection } from './selection.ts';
import { runSliced } from './tasks.ts';
import { useViewSettings } from './view-settings.ts';

/** A document and everything that lives and dies with it. */
export interface OpenLevel {
  readonly document: LevelDocument;
  readonly history: History<Selection>;
  readonly world: World;
  readonly view: WorldView;
}

interface LevelState {
  readonly level: OpenLevel;
  /** Null for an untitled level. */
  readonly file: LevelFile | null;
  /** The document's revision, for panels to subscribe to. */
  readonly revision: number;
  /** The history's version now, and as last read or saved. The level is dirty when they differ. */
  readonly version: number;
  readonly savedVersion: number;
}

export const useLevel = create<LevelState>(() => stateOf(runNow(derive(new LevelDocument())), null));

export const openLevel = (): OpenLevel => useLevel.getState().level;

export const isDirty = (): boolean => useLevel.getState().version !== useLevel.getState().savedVersion;

/** No state in the history is what the file holds, so the level is dirty until it is saved. */
export const markUnsaved = (): void => useLevel.setState({ savedVersion: -1 });

export interface Opened {
  readonly isMap: boolean;
  /** What was left out of a map. */
  readonly notes: readonly string[];
}

let opening: AbortController | undefined;

export const isOpening = (): boolean => opening?.signal.aborted === false;

/**
 * Replaces the open level once the new one can be drawn, models aside, and `mayReplace` agrees. Rejects with the
 * reader's message, or with an `AbortError` if cancelled or overtaken; the open level is then untouched.
 */
export async function openText(
  text: string,
  file: LevelFile | null,
  mayReplace?: () => Promise<boolean>,
  name = file?.name,
): Promise<Opened> {
  opening?.abort();
  const control = (opening = new AbortController());
  let level: OpenLevel | undefined;
  try {
    const label = `Opening ${name ?? 'the level'}`;
    const read = await runSliced(label, readAndDerive(text, file, name, control.signal), control);
    level = read.level;
    await level.world.settledButForModels();
    if (mayReplace && !control.signal.aborted && !(await mayReplace())) control.abort();
    control.signal.throwIfAborted();
    replaceLevel(level, file);
    return { isMap: read.isMap, notes: read.notes };
  } finally {
    if (level !== openLevel()) level?.world.dispose();
    if (opening === control) opening = undefined;
  }
}

/** Replaces the open level with an empty one, without asking. */
export function openEmpty(): void {
  opening?.abort();
  replaceLevel(runNow(derive(new LevelDocument())), null);
}

function* readAndDerive(
  text: string,
  file: LevelFile | null,
  name: string | undefined,
  signal: AbortSignal,
): Steps<Opened & { level: OpenLevel }> {
  const format = sourceFormatOf(text, name);
  const early = new EarlyShapes(executor, signal);
  const read = yield* during(0, 0.65, format.read(text, { onSolid: (solid) => early.offer(solid) }));
  if (!read.ok) throw new Error(describeProblem(read.problem));
  const level = yield* during(0.65, 1, derive(read.document, file, early));
  return { level, isMap: format === mapFormat, notes: read.notes };
}

function* derive(
  document: LevelDocument,
  file: LevelFile | null = null,
  early?: EarlyShapes,
): Steps<OpenLevel> {
  const fileNow = (): LevelFile | null =>
    openLevel().document === document ? useLevel.getState().file : file;
  const world = new World(document, executor, modelFilesBeside(fileNow));
  yield* world.load(early);
  const history = new History(document, {
    capture: selection,
    restore: (ids) => useSelection.setState({ ids }),
    scope,
    tell: notify,
  });
  history.subscribe(() => useLevel.setState({ version: history.version }));
  document.subscribe((change) => {
    const mayHaveLost = change.solids.some(
      ({ before, after }) => before?.cuts || (!after && selection().has(before!.id)),
    );
    const kept = mayHaveLost ? [...selection()].filter((id) => document.get(id)) : undefined;
    if (kept && kept.length < selection().size) select(kept);
    useLevel.setState({ revision: document.revision });
  });
  return { document, history, world, view: new WorldView(world) };
}

function stateOf(level: OpenLevel, file: LevelFile | null): LevelState {
  const { version } = level.history;
  return { level, file, revision: level.document.revision, version, savedVersion: version };
}

function replaceLevel(level: OpenLevel, file: LevelFile | null): void {
  const old = openLevel();
  old.history.open?.cancel();
  select([]);
  useScope.setState(useScope.getInitialState());
  old.world.dispose();
  useHover.setState(NO_HOVER);
  useViewSettings.setState({ frozen: undefined, forcedLevel: undefined, veils: true });
  useLevel.setState(stateOf(level, file));
}

useSelection.subscribe(({ ids }) => openLevel().world.select(ids));
