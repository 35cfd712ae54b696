import { forEachTriangle } from '../../shared/geometry/shape.ts';
import { rotate } from '../../shared/math/rotation.ts';
import { add, cross, dot, multiply, subtract, type Vec3 } from '../../shared/math/vector.ts';
import type { Hit } from '../../shared/residency/pick.ts';
import type { Viewpoint } from '../../shared/view/camera.ts';
import { openLevel } from '../editor/open-level.ts';
import { figure, type Mark } from './marks.ts';

/** Marks are worked out at every move of the pointer, so a shape with more meshlets gets none. */
const MOST_MESHLETS = 512;
const MOST_TRIANGLES = 4096;

/** Tints the part of a face, or of all faces, that is turned toward the eye, and draws its outline. */
export function faceMarks(view: Viewpoint, { solid, slot }: Hit, face: string | undefined): Mark[] {
  const { world } = openLevel();
  const shape = world.shapeAt(slot)?.shape;
  if (!shape || shape.meshletCount > MOST_MESHLETS) return [];
  if (shape.clusters.firstTriangle[shape.meshletCount] > MOST_TRIANGLES) return [];
  const { centre, basis, halfSize } = world.posedBoxOf(solid);
  const triangles: Vec3[][] = [];
  for (let meshlet = 0; meshlet < shape.meshletCount; meshlet++) {
    forEachTriangle(shape, meshlet, (first, second, third, at) => {
      if (face !== undefined && shape.faces[shape.triangleFaces[at]].name !== face) return;
      const [a, b, c] = [first, second, third].map((unit) =>
        add(centre, rotate(basis, multiply(unit, halfSize))),
      );
      if (dot(cross(subtract(b, a), subtract(c, a)), subtract(view.eye, a)) > 0) triangles.push([a, b, c]);
    });
  }
  return [figure(view, 'tint', 'plain', triangles), figure(view, 'bold', 'plain', borderOf(triangles))];
}

/** The edges that only one of the triangles has. */
function borderOf(triangles: readonly Vec3[][]): Vec3[][] {
  const edges = new Map<string, Vec3[]>();
  for (const corners of triangles) {
    corners.forEach((from, at) => {
      const to = corners[(at + 1) % 3];
      if (!edges.delete(`${to.join()} ${from.join()}`)) edges.set(`${from.join()} ${to.join()}`, [from, to]);
    });
  }
  return [...edges.values()];
}
