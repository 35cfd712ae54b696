import { hash } from './hash.ts';
import { point } from './point.ts';

/** The noise stays from −1 to 1, and its gradient no longer than this, whatever its corners' directions. */
export const NOISE_SLOPE = 7.4;
/** About how far it is from one of its highs to the next. */
export const NOISE_WAVELENGTH = 1.6;

/** @shader Simplex noise at the point's u and v. */
export function noise(seed: number): void {
  const skew = (point.u + point.v) * 0.366025403784439;
  const column = Math.floor(point.u + skew);
  const row = Math.floor(point.v + skew);
  const unskew = (column + row) * 0.211324865405187;
  const u = point.u - column + unskew;
  const v = point.v - row + unskew;
  let across = 0;
  if (u > v) {
    across = 1;
  }
  let sum = 0;
  let sumDu = 0;
  let sumDv = 0;
  for (let corner = 0; corner < 3; corner += 1) {
    const right = Math.floor((corner + across) * 0.5);
    const up = corner - right;
    const du = u - right + corner * 0.211324865405187;
    const dv = v - up + corner * 0.211324865405187;
    const near = 0.5 - du * du - dv * dv;
    if (near > 0) {
      const bits = hash(column + right, row + up, seed);
      const upper = Math.floor(bits / 4096);
      const towardU = upper - 2047.5;
      const towardV = bits - upper * 4096 - 2047.5;
      const weight = (99.2 * near * near * near) / Math.sqrt(towardU * towardU + towardV * towardV);
      const along = towardU * du + towardV * dv;
      sum += weight * near * along;
      sumDu += weight * (near * towardU - 8 * along * du);
      sumDv += weight * (near * towardV - 8 * along * dv);
    }
  }
  point.noise = sum;
  point.noiseDu = sumDu;
  point.noiseDv = sumDv;
}
