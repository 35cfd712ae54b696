import { RADIANS_PER_DEGREE } from '../../math/rotation.ts';
import type { Vec3 } from '../../math/vector.ts';
import { FARTHEST_POSITION } from '../../solids/parameter.ts';
import type { Band } from '../../solids/terrain.ts';
import { GREATEST_HEIGHT, type BandParameter, type BandType, type Kernel, type Term } from '../band-type.ts';
import { point } from '../point.ts';
import { angleOf, span } from './parameters.ts';

export interface PadBand extends Band {
  readonly x: number;
  readonly z: number;
  readonly height: number;
  readonly width: number;
  readonly length: number;
  readonly angle: number;
  readonly rim: number;
  /** Makes it a road `width` wide. The points are from (x, height, z), and turn with `angle`. */
  readonly path?: readonly Vec3[];
}

/** A rectangle, or one leg of a path: a box about (x, z), grown by `radius`, that climbs along its length. */
export type Slab = Readonly<
  Record<
    'x' | 'z' | 'alongX' | 'alongZ' | 'halfLength' | 'halfWidth' | 'radius' | 'rim' | 'height' | 'grade',
    number
  >
>;

/** @shader Blends the height so far into the slab's own: wholly on the slab, and not at all past its rim. */
function level({ x, z, alongX, alongZ, halfLength, halfWidth, radius, rim, height, grade }: Slab): void {
  const along = (point.x - x) * alongX + (point.z - z) * alongZ;
  const across = (point.z - z) * alongX - (point.x - x) * alongZ;
  const pastEnd = along - Math.max(-halfLength, Math.min(halfLength, along));
  const pastSide = across - Math.max(-halfWidth, Math.min(halfWidth, across));
  const away = Math.sqrt(pastEnd * pastEnd + pastSide * pastSide);
  if (away < radius + rim) {
    const outward = Math.max(0, away - radius) / rim;
    const kept = outward * outward * (3 - 2 * outward);
    const own = height + grade * along;
    const excess = point.height - own;
    const rate = (excess * 6 * outward * (1 - outward)) / (rim * Math.max(away, 0.000000001));
    const byLength = rate * pastEnd + (1 - kept) * grade;
    point.height = own + kept * excess;
    point.dx = kept * point.dx + byLength * alongX - rate * pastSide * alongZ;
    point.dz = kept * point.dz + byLength * alongZ + rate * pastSide * alongX;
  }
}

const kernel: Kernel<Slab> = { name: 'level', run: level };

function slabsOf({ x, z, height, width, length, angle, rim, path }: PadBand): Slab[] {
  const [cos, sin] = [Math.cos(angle * RADIANS_PER_DEGREE), Math.sin(angle * RADIANS_PER_DEGREE)];
  if (!path) {
    const [halfLength, halfWidth] = [length / 2, width / 2];
    return [{ x, z, alongX: sin, alongZ: cos, halfLength, halfWidth, radius: 0, rim, height, grade: 0 }];
  }
  const points = path.map(([u, y, v]): Vec3 => [x + u * cos + v * sin, height + y, z + v * cos - u * sin]);
  return points.slice(1).map((end, leg) => {
    const start = points[leg];
    const run = Math.hypot(end[0] - start[0], end[2] - start[2]);
    return {
      x: (start[0] + end[0]) / 2,
      z: (start[2] + end[2]) / 2,
      alongX: run > 0 ? (end[0] - start[0]) / run : 1,
      alongZ: run > 0 ? (end[2] - start[2]) / run : 0,
      halfLength: run / 2,
      halfWidth: 0,
      radius: width / 2,
      rim,
      height: (start[1] + end[1]) / 2,
      grade: run > 0 ? (end[1] - start[1]) / run : 0,
    };
  });
}

const place = (key: string, label: string, most: number, description: string): BandParameter => ({
  key,
  label,
  description,
  type: 'length',
  default: 0,
  min: -most,
  max: most,
});

/** The limits of its terms are those of the slabs themselves; what their rims add is in pad-limits.ts. */
export const pad = {
  id: 'pad',
  title: 'Pad',
  description: 'Levels the ground under a building or along a path, with a smooth rim.',
  parameters: [
    place('x', 'X', FARTHEST_POSITION, "Its middle along the terrain's X, in metres."),
    place('z', 'Z', FARTHEST_POSITION, "Its middle along the terrain's Z, in metres."),
    place('height', 'Height', GREATEST_HEIGHT, 'The height to which it levels, in metres.'),
    span('width', 'Width', 20, 'Its extent along its own X, or the width of its path, in metres.'),
    span('length', 'Length', 20, 'Its extent along its own Z, in metres. A path has no use for it.'),
    angleOf('Its turn about Y, in degrees.'),
    span('rim', 'Rim', 10, 'The metres over which it blends into the land around it.'),
  ],
  kernel,
  terms: (band): Term<Slab>[] =>
    slabsOf(band).map((values) => {
      const slope = Math.abs(values.grade);
      const climb = slope * (values.halfLength + values.radius + values.rim);
      const [low, high] = [values.height - climb, values.height + climb];
      return { kernel, values, wavelength: Infinity, low, high, slope };
    }),
} satisfies BandType<PadBand>;

export const isPad = (band: Band): band is PadBand => band.type === pad.id;
