import { dot, perAxis, type Vec3 } from './vector.ts';

/** The local X, Y and Z axes as unit vectors in the parent space. */
export type Basis = readonly [Vec3, Vec3, Vec3];

export const RADIANS_PER_DEGREE = Math.PI / 180;

export const IDENTITY: Basis = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
const QUARTER_TURN_SINES = [0, 1, 0, -1];

/** Exact at quarter turns, so that turned solids stay on the grid. */
export function sineOfDegrees(degrees: number): number {
  const quarters = (degrees % 360) / 90;
  return Number.isInteger(quarters)
    ? QUARTER_TURN_SINES[quarters & 3]
    : Math.sin(degrees * RADIANS_PER_DEGREE);
}

export const cosineOfDegrees = (degrees: number): number => sineOfDegrees(degrees + 90);

/** Degrees about X, Y and Z, composed in the order that three.js calls `YXZ`. */
export function basisFromRotation(rotation: Vec3): Basis {
  if (rotation[0] === 0 && rotation[1] === 0 && rotation[2] === 0) return IDENTITY;
  const sx = sineOfDegrees(rotation[0]);
  const cx = cosineOfDegrees(rotation[0]);
  const sy = sineOfDegrees(rotation[1]);
  const cy = cosineOfDegrees(rotation[1]);
  const sz = sineOfDegrees(rotation[2]);
  const cz = cosineOfDegrees(rotation[2]);
  return [
    [cy * cz + sy * sx * sz, cx * sz, cy * sx * sz - sy * cz],
    [sy * sx * cz - cy * sz, cx * cz, sy * sz + cy * sx * cz],
    [sy * cx, -sx, cy * cx],
  ];
}

export const rotate = ([x, y, z]: Basis, local: Vec3): Vec3 =>
  perAxis((axis) => x[axis] * local[0] + y[axis] * local[1] + z[axis] * local[2]);

export const unrotate = (basis: Basis, vector: Vec3): Vec3 => perAxis((axis) => dot(basis[axis], vector));
