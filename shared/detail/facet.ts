import type { Shape } from '../geometry/shape.ts';
import {
  EDGES_WORD,
  NORMAL_WORD,
  positionOf,
  unpackNormal,
  VERTEX_WORDS,
  viewsOf,
} from '../geometry/vertex.ts';
import {
  add,
  AXES,
  cross,
  dot,
  multiply,
  normalise,
  perAxis,
  subtract,
  type Axis,
  type Vec3,
} from '../math/vector.ts';
import type { Unrolling } from '../solids/kind.ts';
import { areaOf, CHART_TOLERANCE_METRES, perimeterOf, type ChartPoint } from './chart.ts';

/** A triangle of a meshlet at its solid's size, laid flat in the plane that the hats tile. */
export interface Facet {
  /** For each corner, anticlockwise: u and v, then its position in the solid's local metres. */
  readonly corners: readonly ChartPoint[];
  /** For each corner, the unit normal that it is shaded with. */
  readonly normals: readonly Vec3[];
  /** For each corner, its four edge coordinates. */
  readonly edges: readonly (readonly number[])[];
  /** It is part of a flat face whose outline its edge coordinates tell. */
  readonly outlined: boolean;
}

export const localPositionOf = (corner: ChartPoint): Vec3 => [corner[2], corner[3], corner[4]];

/** Within a degree: a packed normal is good to a tenth of one. */
const SAME_DIRECTION_COSINE = 0.9999;
/** Projecting along the best axis never does worse than 1 / √3. */
const LEAST_PROJECTION_COSINE = 0.5;
/** Sends all triangles that are equally near two axes to the same one, whatever their rounding. */
const AXIS_BIAS: Vec3 = [1, 1.002, 1.001];

export function facetsOf(shape: Shape, cluster: number, halfSize: Vec3, unroll?: Unrolling): Facet[] {
  const views = viewsOf(shape.vertices);
  const { firstTriangle, page } = shape.clusters;
  const facets: Facet[] = [];
  for (let triangle = firstTriangle[cluster]; triangle < firstTriangle[cluster + 1]; triangle++) {
    const vertices = AXES.map((corner) => page[cluster] + shape.triangles[3 * triangle + corner]);
    const unitPositions = vertices.map((vertex) => positionOf(views, vertex));
    const positions = unitPositions.map((position) => multiply(position, halfSize));
    const normalWords = vertices.map((vertex) => views.words[vertex * VERTEX_WORDS + NORMAL_WORD]);
    const normals = normalWords
      .map(unpackNormal)
      .map((normal) => normalise(perAxis((axis) => normal[axis] / halfSize[axis])));
    const edges = vertices.map((vertex) => {
      const first = 2 * (vertex * VERTEX_WORDS + EDGES_WORD);
      return [0, 1, 2, 3].map((edge) => views.halves[first + edge]);
    });
    const flat = normalWords.every((word) => word === normalWords[0]);
    const chart = unroll?.(unitPositions) ?? project(positions, directionFor(positions, normals, flat));
    if (!(areaOf(chart) > CHART_TOLERANCE_METRES * perimeterOf(chart))) continue;
    facets.push({
      corners: chart.map(([u, v], corner) => [u, v, ...positions[corner]]),
      normals,
      edges,
      outlined: flat && edges.some((corner) => corner.includes(0)),
    });
  }
  return facets;
}

/**
 * Triangles that are projected along the same direction share one tiling. All of a flat face has one
 * packed normal, where the triangles' own differ by rounding; a curved surface falls to the six axes.
 */
function directionFor([a, b, c]: readonly Vec3[], normals: readonly Vec3[], flat: boolean): Vec3 {
  const own = normalise(cross(subtract(b, a), subtract(c, a)));
  if (flat) return dot(normals[0], own) > SAME_DIRECTION_COSINE ? normals[0] : own;
  const shaded = nearestAxis(normals.reduce(add));
  return dot(shaded, own) > LEAST_PROJECTION_COSINE ? shaded : nearestAxis(own);
}

function nearestAxis(normal: Vec3): Vec3 {
  const weight = (axis: Axis): number => Math.abs(normal[axis]) * AXIS_BIAS[axis];
  const best = AXES.reduce((most, axis) => (weight(axis) > weight(most) ? axis : most));
  return perAxis((axis) => (axis === best ? Math.sign(normal[axis]) : 0));
}

function project(positions: readonly Vec3[], direction: Vec3): ChartPoint[] {
  const up: Vec3 = Math.abs(direction[1]) < 0.99 ? [0, 1, 0] : [0, 0, -1];
  const alongU = normalise(cross(up, direction));
  const alongV = cross(direction, alongU);
  // Each direction looks at its own part of the tiling, so that no two faces of a solid are alike.
  const [u, v] = [dot(direction, [17, 0, 31]), dot(direction, [23, 41, 0])];
  return positions.map((position) => [u + dot(position, alongU), v + dot(position, alongV)]);
}
