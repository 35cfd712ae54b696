import type { Bounds } from '../math/bounds.ts';
import { normalise, type Vec3 } from '../math/vector.ts';
import type { Band, Terrain } from '../solids/terrain.ts';
import { sumOfLimits, type Limits, type Term } from './band-type.ts';
import { termsOf } from './band-types.ts';
import { isPad, pad } from './bands/pad.ts';
import { padZonesOf, widestLimits, type PadZone, type Rectangle } from './pad-limits.ts';
import { point } from './point.ts';

/** The drawn field is all bands. The ground field leaves out those that are drawn only. */
export type FieldName = 'drawn' | 'ground';

export interface Sample {
  height: number;
  dx: number;
  dz: number;
}

export const newSample = (): Sample => ({ height: NaN, dx: NaN, dz: NaN });

export const normalOf = ({ dx, dz }: Sample): Vec3 => normalise([0 - dx, 1, 0 - dz]);

const NO_TERMS: readonly Term[] = [];
const FEWEST_SAMPLES_A_WAVE = 1.5;

function run(terms: readonly Term[], x: number, z: number, needsGradient: boolean): void {
  point.x = x;
  point.z = z;
  point.needsGradient = needsGradient;
  point.height = point.dx = point.dz = 0;
  for (let at = 0; at < terms.length; at++) terms[at].kernel.run(terms[at].values as never);
}

/** A height over the whole plane, in the terrain's local space. It knows nothing of the edge or the sea. */
export class Field implements Limits {
  /** In the order in which they run. Pads come last, wherever they stand in the list of bands. */
  readonly terms: readonly Term[];
  readonly low: number;
  readonly high: number;
  readonly slope: number;
  /** The limits that hold outside the pads' zones. */
  readonly land: Limits;
  readonly padZones: readonly PadZone[];

  constructor(bands: readonly Band[]) {
    const relief = bands.filter((band) => !isPad(band)).flatMap(termsOf);
    const slabs = bands.filter(isPad).flatMap(pad.terms);
    this.terms = [...relief, ...slabs];
    this.land = sumOfLimits(relief);
    this.padZones = padZonesOf(slabs, this.land, (x, z) => {
      run(relief, x, z, false);
      return point.height;
    });
    ({ low: this.low, high: this.high, slope: this.slope } = widestLimits([this.land, ...this.padZones]));
  }

  height(x: number, z: number): number {
    run(this.terms, x, z, false);
    return point.height;
  }

  /** Writes the height and its exact gradient into `sample`, and returns that. */
  sample(x: number, z: number, sample: Sample): Sample {
    run(this.terms, x, z, true);
    sample.height = point.height;
    sample.dx = point.dx;
    sample.dz = point.dz;
    return sample;
  }

  /** For a grid: the exact height, and the gradient of those terms that its `spacing` would not turn to noise. */
  sampleOnGrid(x: number, z: number, spacing: number, sample: Sample): Sample {
    run(NO_TERMS, x, z, true);
    for (const { kernel, values, wavelength } of this.terms) {
      const { dx, dz } = point;
      point.needsGradient = wavelength >= FEWEST_SAMPLES_A_WAVE * spacing;
      kernel.run(values as never);
      if (point.needsGradient) continue;
      point.dx = dx;
      point.dz = dz;
    }
    sample.height = point.height;
    sample.dx = point.dx;
    sample.dz = point.dz;
    return sample;
  }
}

type Formula = Pick<Terrain, 'bands'>;

const fields = { drawn: new WeakMap<object, Field>(), ground: new WeakMap<object, Field>() };

/** The same object for as long as `bands` is the same array. */
export function fieldOf({ bands }: Formula, name: FieldName): Field {
  let field = fields[name].get(bands);
  if (!field) {
    field = new Field(name === 'drawn' ? bands : bands.filter((band) => !band.drawnOnly));
    fields[name].set(bands, field);
  }
  return field;
}

/** The drawn field is nowhere farther than this from the ground field. Pads only bring them closer. */
export function greatestDifferenceOf({ bands }: Formula): number {
  const { low, high } = sumOfLimits(bands.filter((band) => band.drawnOnly).flatMap(termsOf));
  return Math.max(0, -low, high);
}

export function rectangleOf({ size }: Pick<Terrain, 'size'>): Rectangle {
  return { minX: -size[0] / 2, minZ: -size[2] / 2, maxX: size[0] / 2, maxZ: size[2] / 2 };
}

/** In its local space, around both fields and the sea. It is safe, not tight. */
export function terrainBoundsOf(terrain: Terrain): Bounds {
  const { low, high } = widestLimits([fieldOf(terrain, 'drawn'), fieldOf(terrain, 'ground')]);
  const { minX, minZ, maxX, maxZ } = rectangleOf(terrain);
  return { min: [minX, low, minZ], max: [maxX, Math.max(high, terrain.seaLevel ?? high), maxZ] };
}
