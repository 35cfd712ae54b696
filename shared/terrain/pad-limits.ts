import type { Limits, Term } from './band-type.ts';
import type { Slab } from './bands/pad.ts';

/** In a terrain's local x and z. */
export interface Rectangle {
  readonly minX: number;
  readonly minZ: number;
  readonly maxX: number;
  readonly maxZ: number;
}

/** All that one slab of a pad touches, and the limits of the field wherever it is the last to do so. */
export interface PadZone extends Rectangle, Limits {
  readonly slab: Slab;
}

export const overlap = (one: Rectangle, other: Rectangle): boolean =>
  one.minX <= other.maxX && other.minX <= one.maxX && one.minZ <= other.maxZ && other.minZ <= one.maxZ;

export const widestLimits = (all: readonly Limits[]): Limits => ({
  low: Math.min(...all.map(({ low }) => low)),
  high: Math.max(...all.map(({ high }) => high)),
  slope: Math.max(...all.map(({ slope }) => slope)),
});

/** The steepest that a smoothstep gets. */
const STEEPEST_BLEND = 1.5;

/**
 * A rim is a blend of the slab with what lies under it, so its slope is at most the steeper of the two,
 * plus the blend's own rate times the greatest gap between them. Only slabs that overlap add up.
 */
export function padZonesOf(
  slabs: readonly Term<Slab>[],
  land: Limits,
  landHeight: (x: number, z: number) => number,
): PadZone[] {
  const zones: PadZone[] = [];
  for (const own of slabs) {
    const { x, z, alongX, alongZ, halfLength, halfWidth, radius, rim } = own.values;
    const reachX = Math.abs(alongX) * halfLength + Math.abs(alongZ) * halfWidth + radius + rim;
    const reachZ = Math.abs(alongZ) * halfLength + Math.abs(alongX) * halfWidth + radius + rim;
    const area = { minX: x - reachX, minZ: z - reachZ, maxX: x + reachX, maxZ: z + reachZ };
    const [middle, rise] = [landHeight(x, z), land.slope * Math.hypot(reachX, reachZ)];
    const near = {
      ...land,
      low: Math.max(land.low, middle - rise),
      high: Math.min(land.high, middle + rise),
    };
    const under = widestLimits([near, ...zones.filter((zone) => overlap(zone, area))]);
    const gap = Math.max(under.high - own.low, own.high - under.low);
    const both = widestLimits([under, own]);
    zones.push({ ...area, ...both, slope: both.slope + (STEEPEST_BLEND * gap) / rim, slab: own.values });
  }
  return zones;
}
