import type { SurfaceFace } from '../../solids/surface.ts';
import type { FlatRay } from './ray-tree.ts';

/** How a ray has met a surface. `INSIDE` is for one that starts within a solid, and ends at once. */
export const [FRONT, BACK, INSIDE] = [0, 1, 2];

/** Written by a form that a ray meets. The normal is in the form's space, faces the ray, and has any length. */
export const contact = { normal: new Float64Array(3), face: 0, side: FRONT };

export function setContact(x: number, y: number, z: number, face: number, side: number): true {
  contact.normal[0] = x;
  contact.normal[1] = y;
  contact.normal[2] = z;
  contact.face = face;
  contact.side = side;
  return true;
}

/** What rays are traced against, in a solid's own space. */
export interface TracedForm {
  readonly faces: readonly SurfaceFace[];
  /** If the ray meets it before its end, ends it there, writes `contact` and returns true. */
  trace(ray: FlatRay, stopsAtFirst: boolean): boolean;
}
