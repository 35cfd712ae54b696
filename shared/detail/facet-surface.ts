import {
  EDGES_WORD,
  HAT_WORD,
  NORMAL_WORD,
  packNormal,
  POSITION_WORD,
  RELIEF_NORMAL_WORD,
  VERTEX_WORDS,
  type VertexViews,
} from '../geometry/vertex.ts';
import { add, AXES, cross, normalise, scale, subtract, type Vec3 } from '../math/vector.ts';
import {
  CHART_TOLERANCE_METRES,
  chartDistance,
  depthIn,
  leftOf,
  type ChartPoint,
  type HalfPlane,
} from './chart.ts';
import { localPositionOf, type Facet } from './facet.ts';
import { HEIGHT, LEAN_U, LEAN_V } from './hat-relief.ts';

/** How steeply the relief may rise from an outline or a crease. */
const RISE_PER_METRE = 0.1;

const blend = ([a, b, c]: readonly Vec3[], weights: Vec3): Vec3 => [
  a[0] * weights[0] + b[0] * weights[1] + c[0] * weights[2],
  a[1] * weights[0] + b[1] * weights[1] + c[1] * weights[2],
  a[2] * weights[0] + b[2] * weights[1] + c[2] * weights[2],
];

/** Takes points of the relief from the chart onto one facet. */
export class FacetSurface {
  /** Side `k` lies opposite corner `k`. */
  readonly sides: readonly HalfPlane[];
  readonly #facet: Facet;
  readonly #halfSize: Vec3;
  readonly #positions: readonly Vec3[];
  readonly #altitudes: readonly number[];
  readonly #normal: Vec3;
  readonly #alongU: Vec3;
  readonly #alongV: Vec3;
  /** One for each edge of the face's outline, with the face inside it. */
  readonly #outline: readonly HalfPlane[];

  constructor(facet: Facet, halfSize: Vec3) {
    const { corners, edges } = facet;
    this.#facet = facet;
    this.#halfSize = halfSize;
    this.#positions = corners.map(localPositionOf);
    this.sides = AXES.map((corner) => leftOf(corners[(corner + 1) % 3], corners[(corner + 2) % 3]));
    this.#altitudes = this.sides.map((side, corner) => depthIn(side, corners[corner]));
    const [a, b, c] = this.#positions;
    this.#normal = normalise(cross(subtract(b, a), subtract(c, a)));
    // The weights of the corners, and so all that is interpolated, are affine in u and v.
    const [byU, byV, atOrigin] = AXES.map((term): Vec3 => {
      const [first, second, third] = this.sides.map((side, corner) => side[term] / this.#altitudes[corner]);
      return [first, second, third];
    });
    this.#alongU = normalise(blend(this.#positions, byU));
    this.#alongV = normalise(blend(this.#positions, byV));
    this.#outline = [0, 1, 2, 3]
      .filter((edge) => edges.some((corner) => corner[edge] !== edges[0][edge]))
      .map((edge) => {
        const [u, v, offset] = [byU, byV, atOrigin].map((weights) => this.#edgeCoordinate(edge, weights));
        return scale([u, v, offset], 1 / Math.hypot(u, v));
      });
  }

  writeVertex({ words, floats, halves }: VertexViews, vertex: number, point: ChartPoint, hat: number): void {
    const { sides } = this;
    const halfSize = this.#halfSize;
    const depths: Vec3 = [depthIn(sides[0], point), depthIn(sides[1], point), depthIn(sides[2], point)];
    const altitudes = this.#altitudes;
    const weights: Vec3 = [depths[0] / altitudes[0], depths[1] / altitudes[1], depths[2] / altitudes[2]];
    const height = Math.min(point[HEIGHT], RISE_PER_METRE * Math.max(this.#clearance(point, depths), 0));
    const position = add(blend(this.#positions, weights), scale(this.#normal, height));
    const normal = normalise(blend(this.#facet.normals, weights));
    const relief = blend([normal, this.#alongU, this.#alongV], [1, point[LEAN_U], point[LEAN_V]]);
    const at = vertex * VERTEX_WORDS;
    for (const axis of AXES) floats[at + POSITION_WORD + axis] = position[axis] / halfSize[axis];
    words[at + NORMAL_WORD] = packNormal(
      normal[0] * halfSize[0],
      normal[1] * halfSize[1],
      normal[2] * halfSize[2],
    );
    for (let edge = 0; edge < 4; edge++) {
      halves[2 * (at + EDGES_WORD) + edge] = Math.max(this.#edgeCoordinate(edge, weights), 0);
    }
    words[at + RELIEF_NORMAL_WORD] = packNormal(relief[0], relief[1], relief[2]);
    words[at + HAT_WORD] = hat;
  }

  #edgeCoordinate(edge: number, weights: Vec3): number {
    const [a, b, c] = this.#facet.edges;
    return a[edge] * weights[0] + b[edge] * weights[1] + c[edge] * weights[2];
  }

  /**
   * How far a point is from where the relief must touch the face. Where the face is curved or its outline
   * unknown, any side may be a crease or a seam, so it touches all three, and no neighbour is asked.
   */
  #clearance(point: ChartPoint, depths: Vec3): number {
    const { corners, edges, outlined } = this.#facet;
    const nearest = Math.min(depths[0], depths[1], depths[2]);
    if (!outlined) return nearest;
    let clearance = Infinity;
    for (const edge of this.#outline) clearance = Math.min(clearance, depthIn(edge, point));
    if (nearest > CHART_TOLERANCE_METRES || clearance <= CHART_TOLERANCE_METRES) return clearance;
    // The facets around the hub of an uneven polygon share no edge of the outline, so none holds it down.
    if (depths.filter((depth) => depth <= CHART_TOLERANCE_METRES).length > 1) return Infinity;
    // The facet across this side may know other edges of the outline. Both know the ends of the side.
    const opposite = depths.indexOf(nearest);
    const ends = corners.filter((_, corner) => corner !== opposite && edges[corner].includes(0));
    return Math.min(...ends.map((end) => chartDistance(end, point)));
  }
}
