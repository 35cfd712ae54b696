import { clamp } from '../../math/clamp.ts';
import type { JsonObject } from '../../solids/solid.ts';

export const EASINGS = ['linear', 'ease', 'step'] as const;
export type Easing = (typeof EASINGS)[number];

/** Its easing says how the value goes from this key to the next. */
export type Key = readonly [seconds: number, value: number, easing?: Easing];

/** It names exactly one of `solid`, which may be any record of the file, and `group`. */
export interface Track {
  readonly solid?: string;
  readonly group?: string;
  readonly property: string;
  readonly name?: string;
  readonly properties?: JsonObject;
  /** At least one, in the order of time, and no two at once. */
  readonly keys: readonly Key[];
}

export interface Timeline {
  /** In seconds. Keys past it are kept, and never reached. */
  readonly duration: number;
  readonly fps: number;
  readonly tracks: readonly Track[];
}

export const DEFAULT_TIMELINE = { duration: 10, fps: 30, tracks: [] } as const satisfies Timeline;

export const SHORTEST_DURATION = 0.01;
export const LONGEST_DURATION = 3600;
export const HIGHEST_FPS = 240;
export const MOST_TRACKS = 20_000;
export const MOST_KEYS = 10_000;

/** Before the first key and after the last, the value is theirs. It never leaves the range of the keys. */
export function valueAt(keys: readonly Key[], seconds: number): number {
  let [low, high] = [0, keys.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (keys[middle][0] <= seconds) low = middle;
    else high = middle;
  }
  const [from, value, easing] = keys[low];
  if (seconds <= from || high === keys.length || easing === 'step') return value;
  const [to, next] = keys[high];
  if (next === value) return value;
  const part = (seconds - from) / (to - from);
  const share = easing === 'ease' ? part * part * (3 - 2 * part) : part;
  const mixed = value * (1 - share) + next * share;
  return clamp(mixed, Math.min(value, next), Math.max(value, next));
}

/** Whether it only moves or turns what it names, which rebuilds nothing. */
export const isMotion = ({ property }: Track): boolean => /^(position|rotation)\.[012]$/.test(property);
