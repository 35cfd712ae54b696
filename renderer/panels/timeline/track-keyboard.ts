import type { KeyboardEvent } from 'react';
import { nearestFrame } from '../../../shared/level/timeline/key-edits.ts';
import type { Track } from '../../../shared/level/timeline/timeline.ts';
import { isOf, keysOf, liveSelection, moveSelectedKeys, selectKeys } from '../../editor/key-selection.ts';
import { playhead } from '../../editor/keying.ts';
import { seek, timeline } from '../../editor/transport.ts';
import { addKey } from './track-lane.tsx';

const timesOf = ({ keys }: Track): number[] => keys.map(([seconds]) => seconds);

export function selectNearestKey(track: Track): void {
  const now = playhead() ?? 0;
  const nearest = timesOf(track).reduce((best, time) =>
    Math.abs(time - now) < Math.abs(best - now) ? time : best,
  );
  selectKeys([keysOf(track, [nearest])]);
}

/** Goes on from the selected keys of the track, or else from the playhead. */
function stepToKey(track: Track, way: number, adds: boolean): void {
  const chosen = liveSelection();
  const own = [...(chosen.find((each) => isOf(track, each))?.times ?? [])];
  const from = own.at(way < 0 ? 0 : -1) ?? playhead() ?? -1;
  const times = way < 0 ? timesOf(track).reverse() : timesOf(track);
  const next = times.find((time) => way * (time - from) > 0) ?? times.at(-1)!;
  const others = chosen.filter((each) => !isOf(track, each));
  selectKeys(adds ? [...others, keysOf(track, [...own, next])] : [keysOf(track, [next])]);
  seek(next);
}

/** What a key does in the list, where this is the active track. */
export function actionOf(event: KeyboardEvent, track: Track): (() => void) | undefined {
  const { key, code, altKey, shiftKey, ctrlKey, metaKey } = event;
  const { fps } = timeline();
  const way = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (way && !altKey) return () => stepToKey(track, way, shiftKey);
  if (way)
    return () => moveSelectedKeys((seconds) => nearestFrame(seconds + way * (shiftKey ? 1 : 1 / fps), fps));
  if (key === 'Insert' || (altKey && code === 'KeyK')) return () => addKey(track, playhead() ?? 0);
  if (key === 'a' && (ctrlKey || metaKey)) return () => selectKeys([keysOf(track, timesOf(track))]);
  return undefined;
}
