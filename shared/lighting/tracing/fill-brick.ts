import type { Vec3 } from '../../math/vector.ts';
import {
  BRICK_PROBES,
  BURIED,
  EXACT,
  LIGHT_FLOATS,
  PROBE_WORDS,
  probePosition,
  Probes,
  probeWord,
  ROUGH,
  spacingOf,
  UNFILLED,
  WALL_WORD,
  type Brick,
} from '../probe-layout.ts';
import type { Quality } from '../qualities.ts';
import type { ProbeSource } from '../resample.ts';
import type { Radiance } from './radiance.ts';
import type { RayScene } from './ray-scene.ts';
import { smoothBrick } from './smooth-brick.ts';
import { surveyProbe } from './survey.ts';

export interface BrickOrder {
  readonly brick: Brick;
  /** By probe, 1 for those to trace. */
  readonly traced: Uint8Array;
  /** With many rays. */
  readonly isExact: boolean;
  /** The solids nearby may have changed, and with them its probes' validity and walls. */
  readonly needsSurvey: boolean;
}

export interface FilledBrick {
  readonly words: Int32Array;
  /** By probe: the mean radiance of its own rays, before any smoothing. */
  readonly brightness: Float32Array;
}

interface Tracing extends ProbeSource {
  readonly quality: Quality;
  readonly scene: RayScene;
  readonly radiance: Radiance;
}

/** A probe that sees less sky than this is lit through openings, which few rays would miss. */
const ENCLOSED_SKY = 0.15;
/** One that sees more than this has little noise to smooth. */
const OPEN_SKY = 0.45;
/** Bricks larger than this are too far away for noise to show. */
const LARGEST_NEAR_BRICK = 2;

/** Differs from probe to probe, so that smoothing averages their errors away. */
const turnAt = ([x, y, z]: Vec3, spacing: number): number =>
  Math.abs((x * 0.819_172_5 + y * 0.671_043_6 + z * 0.549_700_5) / spacing) % 1;

export function fillBrick(
  tracing: Tracing,
  { brick, traced, isExact, needsSurvey }: BrickOrder,
): FilledBrick {
  const { shape, quality, probes, scene, radiance } = tracing;
  const spacing = spacingOf(shape, brick.size);
  const fresh = new Probes(new Int32Array(BRICK_PROBES * PROBE_WORDS).buffer);
  const brightness = new Float32Array(BRICK_PROBES);
  const light = new Float64Array(LIGHT_FLOATS);
  const noisy: number[] = [];
  for (let probe = 0; probe < BRICK_PROBES; probe++) {
    if (!traced[probe]) continue;
    const [word, stored] = [probe * PROBE_WORDS, probeWord(brick.slot, probe)];
    const position = probePosition(shape, brick, probe);
    if (needsSurvey || probes.stateAt(stored) === UNFILLED) {
      const walls = surveyProbe(scene, position, spacing);
      if (walls) fresh.words.set(walls, word + WALL_WORD);
      else fresh.setState(word, BURIED);
    } else fresh.copy(word, probes, stored);
    if (fresh.stateAt(word) === BURIED) continue;

    let rays = isExact ? quality.openRays : quality.roughRays;
    const turn = turnAt(position, spacing);
    const skyRays = radiance.addAround(position, rays, turn, light.fill(0));
    if (isExact && skyRays < OPEN_SKY * rays) noisy.push(probe);
    if (isExact && skyRays < ENCLOSED_SKY * rays && brick.size <= LARGEST_NEAR_BRICK) {
      radiance.addAround(position, quality.enclosedRays, turn, light);
      rays += quality.enclosedRays;
    }
    fresh.setLight(word, light, 1 / rays);
    fresh.setState(word, isExact ? EXACT : ROUGH);
    brightness[probe] = (light[0] + light[1] + light[2]) / (3 * rays);
  }
  smoothBrick(tracing, brick, fresh, noisy);
  return { words: fresh.words, brightness };
}
