import { pad, type Slab } from '../terrain/bands/pad.ts';
import { point } from '../terrain/point.ts';

/** How far these slabs decide the height at a point: 1 on any of them, and 0 past all their rims. */
export function levelledShareAt(slabs: readonly Slab[], x: number, z: number): number {
  const levelledFrom = (height: number): number => {
    point.x = x;
    point.z = z;
    point.height = height;
    for (const slab of slabs) pad.kernel.run(slab);
    return point.height;
  };
  // What they leave of a metre of land is their share's complement.
  return 1 - (levelledFrom(1) - levelledFrom(0));
}
