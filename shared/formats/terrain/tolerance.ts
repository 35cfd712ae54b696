export const TOLERANCE_RANGE = 'from 0.0001 to 1000';

/** In metres, for the triangles that a terrain is exported as. */
export const isTolerance = (value: unknown): value is number =>
  typeof value === 'number' && value >= 0.0001 && value <= 1000;
