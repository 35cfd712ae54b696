import type { Band } from '../../solids/terrain.ts';
import { TURN, type BandType, type Kernel, type Term } from '../band-type.ts';
import { hash, randomRun, seedFrom } from '../hash.ts';
import { point } from '../point.ts';
import { count, fraction, SEED, span } from './parameters.ts';

interface CratersBand extends Band {
  readonly seed: number;
  readonly diameter: number;
  readonly rungs: number;
  readonly ratio: number;
  readonly depth: number;
  readonly density: number;
}

type Rung = Readonly<Record<'amplitude' | 'byX' | 'byZ' | 'shift' | 'seed' | 'density', number>>;

/**
 * @shader One size of crater. Each lies anywhere in its cell of a grid, and its apron reaches half a cell
 * at most, so the four nearest cells are all that matter. Worn ones are shallow and have soft rims.
 */
function crater({ amplitude, byX, byZ, shift, seed, density }: Rung): void {
  const u = byX * point.x + byZ * point.z + shift;
  const v = byX * point.z - byZ * point.x - shift * 0.37;
  for (let cell = 0; cell < 4; cell += 1) {
    const up = Math.floor(cell * 0.5);
    const column = Math.floor(u - 0.5) + cell - 2 * up;
    const row = Math.floor(v - 0.5) + up;
    const place = hash(column, row, seed) / 4096;
    const du = u - column - Math.floor(place) / 4096;
    const dv = v - row - (place - Math.floor(place));
    const apart = du * du + dv * dv;
    if (apart < 0.25) {
      const looks = hash(column, row, seed + 1) / 4096;
      const rank = (Math.floor(looks) + 0.5) / 4096;
      const size = 1 - (0.5 * rank) / Math.max(density, 0.0001);
      if (rank < density && apart < 0.25 * size * size) {
        const wear = looks - Math.floor(looks);
        const perArea = 16 / (size * size);
        const apron = 1 - 0.25 * apart * perArea;
        const inside = Math.max(0, 1 - apart * perArea);
        const soft = 0.08 + 0.9 * wear * wear;
        const bowl = (1.55 * (1 + soft) * inside) / (inside + soft);
        const depth = amplitude * size * (1 - 0.75 * wear);
        point.height += depth * (0.55 * apron * apron * apron * apron - bowl * inside);
        const bowlRate = (bowl * (inside + 2 * soft)) / (inside + soft);
        const rate = 2 * depth * perArea * (bowlRate - 0.55 * apron * apron * apron);
        point.dx += rate * (du * byX - dv * byZ);
        point.dz += rate * (du * byZ + dv * byX);
      }
    }
  }
}

const kernel: Kernel<Rung> = { name: 'crater', run: crater };
/** Of one crater of depth 1 and radius 1. Four may overlap. */
const [HIGHEST_RIM, STEEPEST_WALL, MOST_OVERLAPPING] = [0.2, 2.4, 4];

export const craters: BandType<CratersBand> = {
  id: 'craters',
  title: 'Craters',
  description: 'A ladder of crater sizes, one size a rung.',
  parameters: [
    SEED,
    span('diameter', 'Diameter', 200, 'That of the largest craters, in metres.'),
    count('rungs', 'Rungs', 5, 'How many sizes there are.'),
    {
      key: 'ratio',
      label: 'Ratio',
      description: "Each rung's diameter over that of the next.",
      type: 'number',
      default: 2.2,
      min: 1,
      max: 64,
      slider: { min: 1.5, max: 6 },
    },
    {
      ...fraction('depth', 'Depth', 0.15, "A fresh crater's depth over its diameter."),
      slider: { min: 0, max: 0.3 },
    },
    fraction('density', 'Density', 0.5, 'From no craters at 0 to a crowd at 1.'),
  ],
  kernel,
  terms: ({ seed, diameter, rungs, ratio, depth, density }) =>
    Array.from({ length: rungs }, (_, rung): Term<Rung> => {
      const random = randomRun(seed, rung);
      const width = diameter / ratio ** rung;
      const heading = TURN * random();
      const values = {
        amplitude: depth * width,
        byX: Math.cos(heading) / (2 * width),
        byZ: Math.sin(heading) / (2 * width),
        shift: 8 * random(),
        seed: seedFrom(random),
        // Between two ranks, so that rounding to a float cannot add or drop a crater.
        density: Math.round(density * 4096) / 4096,
      };
      const deepest = MOST_OVERLAPPING * values.amplitude;
      const slope = (deepest * STEEPEST_WALL) / (width / 2);
      return { kernel, values, wavelength: width, low: -deepest, high: deepest * HIGHEST_RIM, slope };
    }),
};
