import { PAGE_VERTICES, VERTEX_WORDS, viewsOf } from '../geometry/vertex.ts';
import type { Vec3 } from '../math/vector.ts';
import {
  CHART_TOLERANCE_METRES,
  chartDistance,
  clipConvex,
  rectangleAround,
  rectanglesMeet,
  sidesOf,
  type ChartPoint,
  type ChartRectangle,
} from './chart.ts';
import { FacetSurface } from './facet-surface.ts';
import type { Facet } from './facet.ts';
import { reliefOver, type HatRelief } from './hat-relief.ts';

/** All that a worker needs: the part of some facets that lies in one tile. */
export interface PatchRequest {
  readonly facets: readonly Facet[];
  readonly tile: ChartRectangle;
  readonly halfSize: Vec3;
}

export interface PatchPage {
  /** Counted from the patch's first vertex. */
  readonly firstVertex: number;
  readonly firstTriangle: number;
  readonly triangleCount: number;
}

export interface PatchMesh {
  /** Laid out as `vertex.ts` says. */
  readonly vertices: Uint32Array;
  /** Three indices into its page for each triangle. */
  readonly triangles: Uint8Array;
  readonly pages: readonly PatchPage[];
}

/** What one facet holds of one hat. It shares no vertex with another. */
interface HatPart {
  readonly surface: FacetSurface;
  readonly word: number;
  readonly points: readonly ChartPoint[];
  readonly triangles: readonly number[];
}

export function buildPatch({ facets, tile, halfSize }: PatchRequest): PatchMesh {
  const tileSides = sidesOf(tile);
  const pieces = facets.map((facet) => clipConvex(facet.corners, tileSides));
  const hats = reliefOver(rectangleAround(pieces.flat()));
  const parts = facets.flatMap((facet, at) => {
    const surface = new FacetSurface(facet, halfSize);
    const bounds = rectangleAround(pieces[at]);
    const sides = [...surface.sides, ...tileSides];
    return hats
      .filter((hat) => rectanglesMeet(hat.bounds, bounds))
      .map((hat) => ({
        surface,
        word: hat.word,
        ...triangulate(hat.cells.map((cell) => clipConvex(cell, sides))),
      }))
      .filter((part) => part.triangles.length > 0);
  });
  return pack(parts);
}

function triangulate(cells: HatRelief['cells']): Pick<HatPart, 'points' | 'triangles'> {
  const points: ChartPoint[] = [];
  const triangles: number[] = [];
  const indexOf = (point: ChartPoint): number => {
    const known = points.findIndex((other) => chartDistance(point, other) < CHART_TOLERANCE_METRES);
    return known < 0 ? points.push(point) - 1 : known;
  };
  for (const cell of cells) {
    const fan = cell.map(indexOf);
    for (let last = 2; last < fan.length; last++) triangles.push(fan[0], fan[last - 1], fan[last]);
  }
  return { points, triangles };
}

function pack(parts: readonly HatPart[]): PatchMesh {
  const vertexCount = parts.reduce((sum, part) => sum + part.points.length, 0);
  const views = viewsOf(new Uint32Array(vertexCount * VERTEX_WORDS));
  const triangles = new Uint8Array(parts.reduce((sum, part) => sum + part.triangles.length, 0));
  const pages: { -readonly [Key in keyof PatchPage]: number }[] = [];
  let vertex = 0;
  let index = 0;
  for (const part of parts) {
    let page = pages.at(-1);
    if (!page || vertex + part.points.length - page.firstVertex > PAGE_VERTICES) {
      page = { firstVertex: vertex, firstTriangle: index / 3, triangleCount: 0 };
      pages.push(page);
    }
    for (const point of part.triangles) triangles[index++] = vertex - page.firstVertex + point;
    for (const point of part.points) part.surface.writeVertex(views, vertex++, point, part.word);
    page.triangleCount += part.triangles.length / 3;
  }
  return { vertices: views.words, triangles, pages };
}
