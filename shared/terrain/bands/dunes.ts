import { RADIANS_PER_DEGREE } from '../../math/rotation.ts';
import type { Band } from '../../solids/terrain.ts';
import type { BandType, Kernel } from '../band-type.ts';
import { randomRun, seedFrom } from '../hash.ts';
import { noise, NOISE_SLOPE } from '../noise.ts';
import { point } from '../point.ts';
import { amplitudeOf, angleOf, fraction, SEED, span } from './parameters.ts';

interface DunesBand extends Band {
  readonly seed: number;
  readonly amplitude: number;
  readonly spacing: number;
  readonly angle: number;
  readonly meander: number;
}

type Dune = Readonly<Record<'amplitude' | 'byX' | 'byZ' | 'seed' | 'meander', number>>;

/** @shader Rows across the wind, a long back and a short slip face each, which wander, swell and die out. */
function dune({ amplitude, byX, byZ, seed, meander }: Dune): void {
  const downwind = byX * point.x + byZ * point.z;
  const across = byX * point.z - byZ * point.x;
  point.u = 0.2 * downwind + 0.3;
  point.v = 0.3 * across + 0.1;
  noise(seed);
  const row = downwind + meander * point.noise;
  const rowByWind = 1 + 0.2 * meander * point.noiseDu;
  const rowAcross = 0.3 * meander * point.noiseDv;
  point.u = 0.37 * downwind + 0.6;
  point.v = 0.23 * across + 0.2;
  noise(seed + 1);
  const size = amplitude * (0.6 + 0.4 * point.noise);
  const along = row - Math.floor(row);
  // Two parabolas rise from the trough, and a smooth minimum of them makes the brink.
  const back = (along * along) / 0.5184;
  const face = ((1 - along) * (1 - along)) / 0.0784;
  const blend = Math.max(0, Math.min(1, 0.5 + (face - back) * 4));
  const least = face + blend * (back - face) - 0.125 * blend * (1 - blend);
  const shape = least * (1.3 - 0.3 * least);
  point.height += size * shape;
  if (point.needsGradient) {
    const leastRate = (blend * along) / 0.2592 - ((1 - blend) * (1 - along)) / 0.0392;
    const rate = size * (1.3 - 0.6 * least) * leastRate;
    const byWind = rate * rowByWind + amplitude * shape * 0.148 * point.noiseDu;
    const byAcross = rate * rowAcross + amplitude * shape * 0.092 * point.noiseDv;
    point.dx += byWind * byX - byAcross * byZ;
    point.dz += byWind * byZ + byAcross * byX;
  }
}

const kernel: Kernel<Dune> = { name: 'dune', run: dune };
/** The most that the shape changes over one row. */
const STEEPEST_SHAPE = 5.3;

export const dunes: BandType<DunesBand> = {
  id: 'dunes',
  title: 'Dunes',
  description: 'Wandering rows of sand, steep on the lee side.',
  parameters: [
    SEED,
    amplitudeOf(8, 'The height of the tallest dunes, in metres.'),
    span('spacing', 'Spacing', 90, 'The metres from one row to the next.'),
    angleOf('Where the wind blows, in degrees about Y from +X.'),
    fraction('meander', 'Meander', 0.5, 'How far the rows wander.'),
  ],
  kernel,
  terms({ seed, amplitude, spacing, angle, meander }) {
    const heading = angle * RADIANS_PER_DEGREE;
    const [byX, byZ] = [Math.cos(heading) / spacing, -Math.sin(heading) / spacing];
    const values: Dune = { amplitude, byX, byZ, seed: seedFrom(randomRun(seed, 0)), meander };
    const steepest = STEEPEST_SHAPE * (1 + 0.3 * meander * NOISE_SLOPE) + 0.148 * NOISE_SLOPE;
    const slope = (amplitude * steepest) / spacing;
    return [{ kernel, values, wavelength: spacing, low: 0, high: amplitude, slope }];
  },
};
