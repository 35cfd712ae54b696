import { fillsBox } from '../solids/kinds.ts';
import type { Solid } from '../solids/solid.ts';
import type { Surface } from '../solids/surface.ts';

export function hasPaintedFaces({ faces }: Solid): boolean {
  for (const face in faces) if (faces[face].material !== undefined) return true;
  return false;
}

/**
 * A meshlet has one material, so a painted solid keeps every face apart. Which faces are painted, and
 * with what, is then no part of its shape. A box needs no such shape: each meshlet is one triangle.
 */
export const keepsFacesApart = (solid: Solid): boolean => hasPaintedFaces(solid) && !fillsBox(solid);

/** A surface of this solid, as it is to be split into clusters. */
export const withFacesApart = (surface: Surface, solid: Solid): Surface =>
  keepsFacesApart(solid)
    ? { ...surface, faces: surface.faces.map((face) => ({ ...face, apart: true })) }
    : surface;
