import { basisFromRotation } from '../../math/rotation.ts';
import type { Vec3 } from '../../math/vector.ts';
import type { Pose } from '../../level/pose.ts';
import { OWN_PLANE, type Part } from './part.ts';

// Each of these writes a stretched part's values into `out`, from `start` on.

type Floats = Float32Array | Float64Array;

export function bakePositions({ positions }: Part, stretch: Vec3, out: Floats, start: number): void {
  const [x, y, z] = stretch;
  for (let at = 0; at < positions.length; at += 3) {
    out[start + at] = positions[at] * x;
    out[start + at + 1] = positions[at + 1] * y;
    out[start + at + 2] = positions[at + 2] * z;
  }
}

/** Whether this stretch leaves every normal as it is, as any does to a box. */
export const keepsNormals = ({ leanings }: Part, [x, y, z]: Vec3): boolean =>
  (leanings & (Number(y !== z) | (Number(x !== z) << 1) | (Number(x !== y) << 2))) === 0;

export function bakeNormals({ normals }: Part, stretch: Vec3, out: Floats, start: number): void {
  for (let at = 0; at < normals.length; at += 3) {
    const x = normals[at] / stretch[0];
    const y = normals[at + 1] / stretch[1];
    const z = normals[at + 2] / stretch[2];
    const length = Math.sqrt(x * x + y * y + z * z);
    out[start + at] = length > 0 ? x / length : 0;
    out[start + at + 1] = length > 0 ? y / length : 1;
    out[start + at + 2] = length > 0 ? z / length : 0;
  }
}

/** In metres. Seen from outside, U runs to the right and V down, as in glTF. */
export function bakeUvs({ positions, normals, uvs }: Part, stretch: Vec3, out: Floats, start: number): void {
  if (uvs instanceof Float32Array) return out.set(uvs, start);
  const { sides, origin } = uvs;
  const [sx, sy, sz] = stretch;
  const [ox, oy, oz] = origin;
  for (let vertex = 0, at = 0, to = start; vertex < sides.length; vertex++, at += 3, to += 2) {
    const x = (positions[at] - ox) * sx;
    const y = (positions[at + 1] - oy) * sy;
    const z = (positions[at + 2] - oz) * sz;
    const side = sides[vertex];
    if (side === OWN_PLANE) {
      const [nx, ny, nz] = [normals[at] / sx, normals[at + 1] / sy, normals[at + 2] / sz];
      const level = Math.hypot(nx, nz);
      out[to] = (x * nz - z * nx) / level;
      out[to + 1] = ((ny * (x * nx + z * nz)) / level - y * level) / Math.hypot(level, ny);
    } else {
      const sign = side & 1 ? 1 : -1;
      const axis = side >> 1;
      out[to] = axis === 0 ? -sign * z : axis === 1 ? x : sign * x;
      out[to + 1] = axis === 1 ? sign * z : -y;
    }
  }
}

export interface PosedVertices {
  readonly positions: Float64Array;
  readonly normals: Float64Array;
  readonly uvs: Float64Array;
}

/** A stretched part's vertices, in the space that the pose is in. */
export function posedVertices(part: Part, stretch: Vec3, { position, rotation }: Pose): PosedVertices {
  const count = part.positions.length / 3;
  const all = new Float64Array(8 * count);
  const positions = all.subarray(0, 3 * count);
  const normals = all.subarray(3 * count, 6 * count);
  const uvs = all.subarray(6 * count);
  bakePositions(part, stretch, positions, 0);
  bakeNormals(part, stretch, normals, 0);
  bakeUvs(part, stretch, uvs, 0);
  const [u, v, w] = basisFromRotation(rotation);
  for (let at = 0; at < 6 * count; at += 3) {
    const [x, y, z] = [all[at], all[at + 1], all[at + 2]];
    for (let axis = 0; axis < 3; axis++) {
      all[at + axis] = u[axis] * x + v[axis] * y + w[axis] * z + (at < 3 * count ? position[axis] : 0);
    }
  }
  return { positions, normals, uvs };
}
