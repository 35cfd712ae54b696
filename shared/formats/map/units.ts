import type { Vec3 } from '../../math/vector.ts';

/** Map units in a metre. */
export const USUAL_SCALE = 32;

export const SCALE_RANGE = 'from 0.01 to 10000';
export const isScale = (value: unknown): value is number =>
  typeof value === 'number' && value >= 0.01 && value <= 10_000;

/** A map has Z up, and a level Y. These turn a vector, and leave its length alone. */
export const levelFromMap = (map: Vec3): Vec3 => [map[0] + 0, map[2] + 0, 0 - map[1]];
export const mapFromLevel = (level: Vec3): Vec3 => [level[0] + 0, 0 - level[2], level[1] + 0];
