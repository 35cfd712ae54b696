import { add, AXES, perAxis, scale } from '../../math/vector.ts';
import {
  BRICK_STEPS,
  EXACT,
  LIGHT_FLOATS,
  PROBE_STEPS,
  PROBE_WORDS,
  probeIndex,
  probePosition,
  Probes,
  spacingOf,
  type Brick,
} from '../probe-layout.ts';
import type { ProbeSource } from '../resample.ts';

/** Neighbours that differ by more than this factor show a real edge, or light that is out of date. */
const MOST_CONTRAST = 1.8;

const own = new Float64Array(LIGHT_FLOATS);
const sum = new Float64Array(LIGHT_FLOATS);
const other = new Float64Array(LIGHT_FLOATS);

const brightnessOf = (light: Float64Array): number => light[0] + light[1] + light[2];

/**
 * Averages the noise of probes that see one another, along each axis in turn. A probe takes from both sides
 * or from neither, so a steady gradient stays as it is. Beyond the fresh probes, the stored ones serve.
 */
export function smoothBrick(
  { shape, probes, sampler }: ProbeSource,
  brick: Brick,
  fresh: Probes,
  noisy: readonly number[],
): void {
  const spacing = spacingOf(shape, brick.size);
  for (const axis of AXES) {
    const before = new Probes(fresh.words.slice().buffer);
    const addNeighbour = (probe: number, sign: number): boolean => {
      const step = perAxis((each) => (each === axis ? sign : 0));
      if (before.depthBehindWalls(probe * PROBE_WORDS, ...step) > 0) return false;
      const steps = add(PROBE_STEPS[probe], step);
      const word = probeIndex(...steps) * PROBE_WORDS;
      other.fill(0);
      if (steps[axis] >= 0 && steps[axis] < BRICK_STEPS) {
        if (before.stateAt(word) !== EXACT) return false;
        before.addLight(word, 1, other);
      } else {
        sampler.begin();
        sampler.spacing = spacing;
        sampler.gather(
          ...add(probePosition(shape, brick, probe), scale(step, spacing)),
          1,
          scale(step, -spacing),
        );
        if (sampler.weight < 0.99 || probes.stateAt(sampler.heaviest) !== EXACT) return false;
        other.set(sampler.light);
      }
      const contrast = brightnessOf(other) / brightnessOf(own);
      for (let at = 0; at < LIGHT_FLOATS; at++) sum[at] += other[at];
      return contrast < MOST_CONTRAST && contrast > 1 / MOST_CONTRAST;
    };
    for (const probe of noisy) {
      before.addLight(probe * PROBE_WORDS, 1, own.fill(0));
      sum.set(own);
      if (addNeighbour(probe, -1) && addNeighbour(probe, 1)) fresh.setLight(probe * PROBE_WORDS, sum, 1 / 3);
    }
  }
}
