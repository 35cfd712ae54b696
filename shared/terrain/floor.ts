import type { Terrain } from '../solids/terrain.ts';
import type { Slab } from './bands/pad.ts';
import { fieldOf, rectangleOf } from './field.ts';
import { PATCH_CELLS, searchFloor, type FloorAnswer, type Probe } from './floor-search.ts';
import { overlap, type Rectangle } from './pad-limits.ts';

export interface FloorRequest extends Pick<Terrain, 'size' | 'bands' | 'seaLevel' | 'tolerance'> {
  /** Cells along the side of a patch. */
  readonly resolution?: number;
}

/** Its `floor` is the deepest anywhere, its `readings` are of the open land, and `samples` counts all. */
export interface DetailFloor extends FloorAnswer {
  /** What holds away from the pads. */
  readonly landFloor: number;
  /** Where pads hold the floor deeper than that. */
  readonly padFloors: readonly (Rectangle & { readonly floor: number })[];
}

/** Equal for two terrains that differ only in name and place. */
export const floorKeyOf = ({ size, bands, seaLevel, tolerance, resolution }: FloorRequest): string =>
  JSON.stringify([size, seaLevel, resolution ?? PATCH_CELLS, tolerance, bands], (key, value: unknown) =>
    key === 'id' || key === 'name' ? undefined : value,
  );

const MOST_REMEMBERED = 64;
const remembered = new Map<string, DetailFloor>();

/** `measureFloor`, remembered. The editor runs it as the job `floorOf`, never inside a frame. */
export function floorOf(request: FloorRequest): DetailFloor {
  const key = floorKeyOf(request);
  const floor = remembered.get(key) ?? measureFloor(request);
  remembered.delete(key);
  remembered.set(key, floor);
  if (remembered.size > MOST_REMEMBERED) remembered.delete(remembered.keys().next().value!);
  return floor;
}

function measureFloor(request: FloorRequest): DetailFloor {
  const [field, area] = [fieldOf(request, 'drawn'), rectangleOf(request)];
  const { size, seaLevel, tolerance, resolution } = request;
  const height = (x: number, z: number): number => field.height(x, z);
  const question = { height, width: size[0], depth: size[2], seaLevel, tolerance, resolution };
  const land = searchFloor(question);
  const pads = field.padZones
    .filter((zone) => overlap(zone, area))
    .map(({ minX, minZ, maxX, maxZ, slab }) => ({
      area: { minX, minZ, maxX, maxZ },
      ...searchFloor(question, rimProbesOf(slab)),
    }));
  return {
    floor: Math.max(land.floor, ...pads.map(({ floor }) => floor)),
    landFloor: land.floor,
    padFloors: pads
      .filter(({ floor }) => floor > land.floor)
      .map((pad) => ({ ...pad.area, floor: pad.floor })),
    readings: land.readings,
    samples: pads.reduce((sum, { samples }) => sum + samples, land.samples),
  };
}

/** Off each side and corner, near the rim's inner and outer edge, where it curves the most. */
function rimProbesOf({ x, z, alongX, alongZ, halfLength, halfWidth, radius, rim }: Slab): Probe[] {
  const ways = [-1, 0, 1].flatMap((ahead) => [-1, 0, 1].map((aside) => [ahead, aside]));
  return ways
    .filter(([ahead, aside]) => ahead !== 0 || aside !== 0)
    .flatMap(([ahead, aside]) =>
      [0.05, 0.95].map((outward): Probe => {
        const past = (radius + outward * rim) / Math.hypot(ahead, aside);
        const [along, across] = [ahead * (halfLength + past), aside * (halfWidth + past)];
        return [x + along * alongX - across * alongZ, z + along * alongZ + across * alongX];
      }),
    );
}
