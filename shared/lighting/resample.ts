import type { Vec3 } from '../math/vector.ts';
import { softnessAt, type FieldSampler } from './field-sampler.ts';
import {
  BRICK_PROBES,
  BRICK_STEPS,
  BURIED,
  heightOverWall,
  MOST_WALLS,
  movedWall,
  PROBE_STEPS,
  PROBE_WORDS,
  probeIndex,
  probeWord,
  ROUGH,
  slotWord,
  spacingOf,
  UNFILLED,
  WALL_WORD,
  type Brick,
  type FieldShape,
  type Probes,
} from './probe-layout.ts';

export interface ProbeSource {
  readonly shape: FieldShape;
  readonly probes: Probes;
  readonly sampler: FieldSampler;
}

/** With less weight than this, a coarser brick does not see the place of a finer one's probe. */
const SEEN_WEIGHT = 0.05;
const HALF = BRICK_STEPS / 2;

/** Its middle probe is one that no neighbour writes. */
export const isUnfilled = (probes: Probes, slot: number): boolean =>
  probes.stateAt(probeWord(slot, probeIndex(HALF, HALF, HALF))) === UNFILLED;

/** Gives a probe the light of a larger brick, at a place in that one's steps, if it is seen there. */
export function takeLight(
  { shape, probes, sampler }: ProbeSource,
  word: number,
  size: number,
  coarse: { readonly slot: number; readonly size: number },
  [u, v, w]: Vec3,
): boolean {
  sampler.begin();
  sampler.blend(coarse.slot, u, v, w, spacingOf(shape, coarse.size) / softnessAt(spacingOf(shape, size)));
  if (sampler.weight < SEEN_WEIGHT) return false;
  probes.setLight(word, sampler.light, 1 / sampler.weight);
  return true;
}

/** Walls come along with the light, so that a split lets none through while the child waits to be traced. */
export function inheritProbes(source: ProbeSource, parentSlot: number, child: Brick, octant: Vec3): void {
  const { probes, sampler } = source;
  const parent = { slot: parentSlot, size: 2 * child.size };
  for (let probe = 0; probe < BRICK_PROBES; probe++) {
    const word = probeWord(child.slot, probe);
    const steps = PROBE_STEPS[probe];
    const u = HALF * octant[0] + steps[0] / 2;
    const v = HALF * octant[1] + steps[1] / 2;
    const w = HALF * octant[2] + steps[2] / 2;
    const isSeen = takeLight(source, word, child.size, parent, [u, v, w]);
    probes.setState(word, isSeen ? ROUGH : BURIED);
    if (!isSeen) continue;
    const from = PROBE_STEPS[(sampler.heaviest - slotWord(parentSlot)) / PROBE_WORDS];
    for (let at = WALL_WORD; at < WALL_WORD + MOST_WALLS; at++) {
      const wall = probes.words[sampler.heaviest + at];
      probes.words[word + at] = movedWall(
        wall,
        2 * heightOverWall(wall, u - from[0], v - from[1], w - from[2]),
      );
    }
  }
}

export function subsampleProbes(probes: Probes, childSlots: readonly number[], slot: number): void {
  for (let probe = 0; probe < BRICK_PROBES; probe++) {
    const [i, j, k] = PROBE_STEPS[probe];
    const [x, y, z] = [i > HALF ? 1 : 0, j > HALF ? 1 : 0, k > HALF ? 1 : 0];
    const from = probeIndex(2 * (i - HALF * x), 2 * (j - HALF * y), 2 * (k - HALF * z));
    const word = probeWord(slot, probe);
    probes.copy(word, probes, probeWord(childSlots[x + 2 * y + 4 * z], from));
    for (let at = word + WALL_WORD; at < word + WALL_WORD + MOST_WALLS; at++)
      probes.words[at] = movedWall(probes.words[at], heightOverWall(probes.words[at], 0, 0, 0) / 2);
  }
}
