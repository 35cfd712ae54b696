import { add, dot, scale, type Vec3 } from '../math/vector.ts';
import { parametricKindOf } from '../solids/kinds.ts';
import type { Form, SizedSolid } from '../solids/solid.ts';
import { NO_EDGES, SurfaceBuilder, type Surface } from '../solids/surface.ts';
import { bodyOf, isCarved } from './body.ts';
import { boundaryOf, toleranceOf } from './boundary.ts';
import { edgeLinesOf } from './edge-lines.ts';
import { EdgeSum, fansOver, keyOfEdge, type Edge } from './edge-sum.ts';
import { regionsOf, type Region } from './regions.ts';
import { Shadings, type Shading } from './shading.ts';
import { triangulate } from './triangulate.ts';

/** Corners are one within this many times the tolerance that facets were split with. */
const WELD_TOLERANCES = 20;
/** No line is drawn between normals this near: of flat faces, of a round one and another, and within a round one. */
const LEVEL_COSINE = 1 - 1e-10;
const TANGENT_COSINE = 0.9995;
const ROUND_COSINE = 0.8;

interface ShadedRegion extends Region {
  readonly shading: Shading | undefined;
}

/**
 * The closed surface of any parametric solid in its local space, after its cuts and clips. Its faces begin
 * with the kind's own, in their order. It has no triangles if nothing is left.
 */
export function surfaceOf(solid: Form): Surface {
  const kind = parametricKindOf(solid);
  if (!isCarved(solid)) return kind.surface(solid as SizedSolid);
  const tolerance = WELD_TOLERANCES * toleranceOf(bodyOf(solid));
  const { points, regions: flat } = regionsOf([...boundaryOf(solid)], tolerance);
  const shadings = new Shadings();
  const regions = flat.map((region): ShadedRegion => ({ ...region, shading: shadings.of(region) }));

  const regionsAlong = new Map<number, ShadedRegion[]>();
  const gaps = new EdgeSum();
  for (const region of regions) {
    for (const [from, to] of region.outline) {
      regionsAlong.set(keyOfEdge(from, to), [...(regionsAlong.get(keyOfEdge(from, to)) ?? []), region]);
      gaps.add(to, from);
    }
  }

  const builder = new SurfaceBuilder([...new Set([...kind.faces, ...regions.map(({ side }) => side.face)])]);
  for (const region of regions) {
    const isCrease = ([from, to]: Edge): boolean => {
      const middle = scale(add(points[from], points[to]), 0.5);
      return !regionsAlong.get(keyOfEdge(to, from))?.some((other) => runsInto(region, other, middle));
    };
    const linesOf = edgeLinesOf(region.outline.filter(isCrease), region, points, tolerance);
    const vertices = new Map<string, number>();
    for (const triangle of triangulate(region, points, tolerance / WELD_TOLERANCES)) {
      const corners = linesOf(triangle).map((lines, at) => {
        const point = points[triangle[at]];
        const key = `${triangle[at]} ${lines.join()}`;
        if (!vertices.has(key)) vertices.set(key, builder.vertex(point, normalAt(region, point), lines));
        return vertices.get(key)!;
      });
      builder.fan(region.side.face, corners);
    }
  }
  // Where features are as small as the tolerance, regions can disagree by a hair. This closes them.
  for (const triangle of fansOver(gaps.list())) {
    const [{ side, normal }] = regionsAlong.get(keyOfEdge(triangle[2], triangle[1]))!;
    builder.fan(
      side.face,
      triangle.map((corner) => builder.vertex(points[corner], normal, NO_EDGES)),
    );
  }
  return builder.finish();
}

const normalAt = ({ shading, normal }: ShadedRegion, point: Vec3): Vec3 => shading?.(point) ?? normal;

function runsInto(a: ShadedRegion, b: ShadedRegion, point: Vec3): boolean {
  if (dot(a.normal, b.normal) > LEVEL_COSINE) return true;
  if (!a.shading && !b.shading) return false;
  const least = a.side.face === b.side.face ? ROUND_COSINE : TANGENT_COSINE;
  return dot(normalAt(a, point), normalAt(b, point)) > least;
}
