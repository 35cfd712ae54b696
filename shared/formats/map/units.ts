import type { Vec3 } from '../../math/vector.ts';

/** Map units in a metre. */
export const USUAL_SCALE = 32;

export const SCALE_RANGE = 'from 0.01 to 10000';
export const isScale = (value: unknown): value is number =>
  typeof value === 'number' && value >= 0.01 && value <= 10_000;

/** A map has Z up, and a level Y. These turn a vector, and leave its length alone. */
export const levelFromMap = ([x, y, z]: Vec3): Vec3 => [x + 0, z + 0, 0 - y];
export const mapFromLevel = ([x, y, z]: Vec3): Vec3 => [x + 0, 0 - z, y + 0];
