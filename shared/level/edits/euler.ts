import { RADIANS_PER_DEGREE, type Basis } from '../../math/rotation.ts';
import type { Vec3 } from '../../math/vector.ts';
import { tidy } from './tidy.ts';

/** The same angle, above −180 and up to 180. */
export function wrapDegrees(degrees: number): number {
  const angle = tidy(degrees % 360);
  return tidy(angle - 360 * Math.ceil((angle - 180) / 360));
}

/** Of the `YXZ` rotations that give this basis, the one with the smallest angles. */
export function rotationFromBasis([x, y, z]: Basis): Vec3 {
  const angle = (sine: number, cosine: number): number =>
    wrapDegrees(Math.atan2(sine, cosine) / RADIANS_PER_DEGREE);
  const level = Math.hypot(z[0], z[2]);
  const pitch = angle(-z[1], level);
  // With local Z upright, the turns about Y and Z are about one line, and Y takes both.
  if (level < 1e-7) return [pitch, angle(-x[2], x[0]), 0];
  const usual: Vec3 = [pitch, angle(z[0], z[2]), angle(x[1], y[1])];
  const flipped: Vec3 = [wrapDegrees(180 - pitch), wrapDegrees(usual[1] + 180), wrapDegrees(usual[2] + 180)];
  const total = (angles: Vec3): number => angles.reduce((sum, part) => sum + Math.abs(part), 0);
  return total(flipped) < total(usual) ? flipped : usual;
}
