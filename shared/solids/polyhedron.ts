import { planeThrough } from '../math/plane.ts';
import { multiply, scale, type Vec3 } from '../math/vector.ts';
import type { ConvexPiece, SolidKind } from './kind.ts';
import { surfaceOfPolygons, type Polygon } from './surface.ts';

export const pieceOfPolygons = (polygons: readonly Polygon[]): ConvexPiece =>
  polygons.map(({ face, corners: [a, b, c] }) => ({ ...planeThrough(a, b, c), face }));

/** Stretches polygons given in the box from −1 to 1 to a box of this size. */
export function stretchPolygons(polygons: readonly Polygon[], size: Vec3): Polygon[] {
  const halfSize = scale(size, 0.5);
  return polygons.map(({ face, corners }) => ({
    face,
    corners: corners.map((corner) => multiply(corner, halfSize)),
  }));
}

/** The geometry of a convex kind with no parameters, from its faces in the box from −1 to 1. */
export function polyhedron(
  cornersByFace: Readonly<Record<string, readonly Vec3[]>>,
): Pick<SolidKind, 'parameters' | 'faces' | 'pieces' | 'surface'> {
  const faces = Object.keys(cornersByFace);
  const polygons = faces.map((face) => ({ face, corners: cornersByFace[face] }));
  return {
    parameters: [],
    faces,
    pieces: ({ size }) => [pieceOfPolygons(stretchPolygons(polygons, size))],
    surface: ({ size }) => surfaceOfPolygons(faces, stretchPolygons(polygons, size)),
  };
}
