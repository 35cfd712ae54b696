import type { Vec3 } from '../../math/vector.ts';

/** To a millionth, and never −0, so that no `0.30000000000000004` reaches a file. */
export const tidy = (value: number): number => Math.round(value * 1e6) / 1e6 + 0;

export const tidyVector = (vector: Vec3): Vec3 => [tidy(vector[0]), tidy(vector[1]), tidy(vector[2])];

/** A number that an edit leaves alone keeps all of its digits. */
const shifted = (value: number, by: number): number => (Math.abs(by) < 1e-9 ? value : tidy(value + by));

export const shiftedVector = (vector: Vec3, by: Vec3): Vec3 => [
  shifted(vector[0], by[0]),
  shifted(vector[1], by[1]),
  shifted(vector[2], by[2]),
];

export const snapTo = (value: number, step: number): number => tidy(Math.round(value / step) * step);
