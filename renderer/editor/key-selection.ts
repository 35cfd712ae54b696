import { create } from 'zustand';
import type { Draft } from '../../shared/level/draft.ts';
import { EditRefused } from '../../shared/level/edits/limits.ts';
import { tidy } from '../../shared/level/edits/tidy.ts';
import { changeKeys, withKeys, type Channel } from '../../shared/level/timeline/key-edits.ts';
import { targetOf, tracksOf } from '../../shared/level/timeline/targets.ts';
import { LONGEST_DURATION, type Easing, type Key, type Track } from '../../shared/level/timeline/timeline.ts';
import { openLevel, useLevel } from './open-level.ts';
import { timeline } from './transport.ts';

/** Some keys of one track, by their times. */
export interface KeysOf extends Channel {
  readonly times: ReadonlySet<number>;
}

/** An undo may have taken some of them away: `selectedKeys` gives those that are there. */
export const useKeySelection = create<{ readonly chosen: readonly KeysOf[] }>(() => ({ chosen: [] }));

export const selectKeys = (chosen: readonly KeysOf[]): void => useKeySelection.setState({ chosen });

useLevel.subscribe((now, before) => now.level !== before.level && selectKeys([]));

export const keysOf = (track: Track, times: Iterable<number>): KeysOf => ({
  target: targetOf(track),
  property: track.property,
  times: new Set(times),
});

export const isOf = (track: Track, { target, property }: Channel): boolean =>
  track.property === property && targetOf(track) === target;

function keysIn(each: KeysOf): readonly Key[] {
  const track = tracksOf(timeline(), each.target).find((one) => isOf(one, each));
  return track?.keys.filter(([seconds]) => each.times.has(seconds)) ?? [];
}

export const selectedKeys = (): Key[] => useKeySelection.getState().chosen.flatMap(keysIn);

export const liveSelection = (): KeysOf[] =>
  useKeySelection
    .getState()
    .chosen.map((each) => ({ ...each, times: new Set(keysIn(each).map(([seconds]) => seconds)) }))
    .filter(({ times }) => times.size > 0);

/** Adds a key to the selection, or takes it out. */
export function toggleKeySelected(track: Track, seconds: number): void {
  const chosen = liveSelection();
  const times = chosen.find((each) => isOf(track, each))?.times ?? new Set();
  const others = chosen.filter((each) => !isOf(track, each));
  selectKeys([...others, keysOf(track, times.symmetricDifference(new Set([seconds])))]);
}

function replaceKeys(draft: Draft, chosen: readonly KeysOf[], replace: (key: Key) => Key[]): void {
  for (const each of chosen)
    changeKeys(draft, each, (keys) =>
      withKeys(
        keys.filter(([seconds]) => !each.times.has(seconds)),
        keys.filter(([seconds]) => each.times.has(seconds)).flatMap(replace),
      ),
    );
}

/** A key replaces one that it lands on. Returns them at their new times. */
export function moveKeys(
  draft: Draft,
  chosen: readonly KeysOf[],
  timeOf: (seconds: number) => number,
): KeysOf[] {
  replaceKeys(draft, chosen, ([seconds, ...rest]) => {
    const time = tidy(timeOf(seconds));
    if (time >= 0 && time <= LONGEST_DURATION) return [[time, ...rest]];
    throw new EditRefused(`A key must be from 0 to ${LONGEST_DURATION.toLocaleString('en')} s.`);
  });
  return chosen.map((each) => ({ ...each, times: new Set(each.times.values().map(timeOf).map(tidy)) }));
}

// Each of these is one undo step, and throws what to tell the user if it is refused.

export function moveSelectedKeys(timeOf: (seconds: number) => number): void {
  let moved = liveSelection();
  openLevel().history.transact('Move Keys', (draft) => void (moved = moveKeys(draft, moved, timeOf)));
  selectKeys(moved);
}

const replaceSelected = (label: string, replace: (key: Key) => Key[]): void =>
  openLevel().history.transact(label, (draft) => replaceKeys(draft, liveSelection(), replace));

export const deleteSelectedKeys = (): void => replaceSelected('Delete Keys', () => []);

export const setSelectedValue = (value: number): void =>
  replaceSelected('Change Keys', ([seconds, , ...easing]) => [[seconds, value, ...easing]]);

export const setSelectedEasing = (easing: Easing): void =>
  replaceSelected('Change Easing', ([seconds, value]) => [
    easing === 'linear' ? [seconds, value] : [seconds, value, easing],
  ]);

export const EASING_TITLES: Readonly<Record<Easing, string>> = {
  linear: 'Linear',
  ease: 'Eased',
  step: 'Stepped',
};
