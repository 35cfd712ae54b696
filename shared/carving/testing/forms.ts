import { polyhedronOf, volumeOf } from '../../math/convex.ts';
import { cross, dot, vectorAt, type Vec3 } from '../../math/vector.ts';
import { solid } from '../../residency/testing/worlds.ts';
import type { Form, Solid } from '../../solids/solid.ts';
import type { Surface } from '../../solids/surface.ts';
import { piecesOf } from '../pieces-of.ts';
import { surfaceOf } from '../surface-of.ts';

export const cut = (position: Vec3, size: Vec3, fields: Partial<Solid> = {}) => ({
  ...solid('', fields.kind ?? 'block', size, { position, ...fields }),
  id: fields.id,
});

/** 4 × 3 × 0.25 m, with a 1 × 2 m door that is flush with the floor and both sides. */
export const wallWithDoor = (fields: Partial<Solid> = {}) =>
  solid('wall', 'block', [4, 3, 0.25], {
    position: [0, 1.5, 0],
    cuts: [cut([0, -0.5, 0], [1, 2, 0.25], { id: 'door' })],
    ...fields,
  });

export const trianglesOf = ({ indices, positions, normals, triangleFaces, faces }: Surface) =>
  Array.from(triangleFaces, (face, at) => {
    const vertices = [...indices.subarray(3 * at, 3 * at + 3)];
    return {
      face: faces[face].name,
      vertices,
      corners: vertices.map((vertex) => vectorAt(positions, 3 * vertex)),
      normals: vertices.map((vertex) => vectorAt(normals, 3 * vertex)),
    };
  });

export const surfaceVolume = (form: Form, surface = surfaceOf(form)) =>
  trianglesOf(surface).reduce((sum, { corners: [a, b, c] }) => sum + dot(a, cross(b, c)), 0) / 6;

export const piecesVolume = (form: Form) =>
  piecesOf(form).reduce((sum, piece) => {
    const hull = polyhedronOf(piece);
    if (typeof hull === 'string') throw new Error(`A piece is ${hull}`);
    return sum + volumeOf(hull);
  }, 0);
