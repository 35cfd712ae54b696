import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  EDGES_WORD,
  HAT_WORD,
  NORMAL_WORD,
  RELIEF_NORMAL_WORD,
  unpackNormal,
  VERTEX_WORDS,
} from '../geometry/vertex.ts';
import { heightAbove, planeThrough } from '../math/plane.ts';
import { add, cross, distance, dot, length, normalise, subtract, type Vec3 } from '../math/vector.ts';
import { ANALYTIC_KINDS } from '../solids/kinds.ts';
import type { DetailedSolid } from './candidate.ts';
import { meshletsOf, specimen, trianglesOf } from './testing/specimens.ts';
import { wholePatchesOf, type UnpackedPatch } from './testing/whole-patches.ts';

const TOLERANCE = 1e-6;
const HAT_AREA = 8 * Math.sqrt(3) * 0.02 ** 2;

const areaVector = ([a, b, c]: readonly Vec3[]) => cross(subtract(b, a), subtract(c, a));
const wordOf = (patch: UnpackedPatch, vertex: number, word: number) =>
  patch.views.words[vertex * VERTEX_WORDS + word];

/** A triangle of the solid, and how a point lies over it. */
function groundOf(corners: Vec3[]) {
  const plane = planeThrough(corners[0], corners[1], corners[2]);
  const walls = corners.map((from, at) => planeThrough(from, corners[(at + 1) % 3], add(from, plane.normal)));
  const height = (point: Vec3) => heightAbove(plane, point);
  const overhang = (point: Vec3) => Math.max(...walls.map((wall) => heightAbove(wall, point)));
  const miss = (point: Vec3) => Math.max(overhang(point), -height(point), height(point) - 0.0019);
  const hasOnRim = (point: Vec3) =>
    Math.abs(height(point)) < TOLERANCE && Math.abs(overhang(point)) < TOLERANCE;
  return { normal: plane.normal, area: length(areaVector(corners)) / 2, covered: 0, height, miss, hasOnRim };
}

/** Gives points that are within the tolerance of each other the same number. */
function welder() {
  const cells = new Map<number, Vec3[]>();
  const numbers = new Map<Vec3, number>();
  return (point: Vec3) => {
    const cell = Math.floor(dot(point, [0.43, 0.57, 0.7]) / (4 * TOLERANCE));
    const near = [-1, 0, 1].flatMap((step) => cells.get(cell + step) ?? []);
    const twin = near.find((other) => distance(other, point) < TOLERANCE);
    if (twin) return numbers.get(twin)!;
    cells.set(cell, [...(cells.get(cell) ?? []), point]);
    return numbers.set(point, numbers.size).size - 1;
  };
}

function survey(owner: DetailedSolid) {
  const grounds = meshletsOf(owner).map(({ cluster }) => trianglesOf(owner, cluster).map(groundOf));
  const weld = welder();
  const edges = new Map<number, { balance: number; grounded: boolean }>();
  const found = { miss: 0, highest: 0, folded: 0, mixedHats: 0 };
  for (const patch of wholePatchesOf(owner)) {
    const welded = patch.positions.map(weld);
    for (const vertices of patch.triangles) {
      const corners = vertices.map((vertex) => patch.positions[vertex]);
      const misses = grounds[patch.cluster].map((ground) => Math.max(...corners.map(ground.miss)));
      // In a hollow, relief is over more than one triangle. It belongs to the nearest.
      const gaps = grounds[patch.cluster].map(
        (other, at) => Math.max(...corners.map(other.height)) + (misses[at] < TOLERANCE ? 0 : 1e3),
      );
      const ground = grounds[patch.cluster][gaps.indexOf(Math.min(...gaps))];
      const area = dot(areaVector(corners), ground.normal) / 2;
      ground.covered += area;
      found.folded = Math.max(found.folded, -area);
      found.miss = Math.max(found.miss, Math.min(...misses));
      found.highest = Math.max(found.highest, ...corners.map(ground.height));
      if (new Set(vertices.map((vertex) => wordOf(patch, vertex, HAT_WORD))).size > 1) found.mixedHats++;
      const onRim = corners.map((at) => grounds[patch.cluster].some((other) => other.hasOnRim(at)));
      vertices.forEach((vertex, at) => {
        const [from, to] = [welded[vertex], welded[vertices[(at + 1) % 3]]];
        const key = Math.min(from, to) * 2 ** 24 + Math.max(from, to);
        const balance = (edges.get(key)?.balance ?? 0) + Math.sign(to - from);
        edges.set(key, { balance, grounded: onRim[at] && onRim[(at + 1) % 3] });
      });
    }
  }
  return {
    ...found,
    uncovered: Math.max(...grounds.flat().map(({ area, covered }) => Math.abs(area - covered))),
    // An edge without a twin is a crack, unless it lies on an edge of the solid's own triangles.
    cracks: [...edges.values()].filter(({ balance, grounded }) => balance !== 0 && !grounded).length,
  };
}

function edgeCoordinateOf(patch: UnpackedPatch, vertex: number) {
  const first = 2 * (vertex * VERTEX_WORDS + EDGES_WORD);
  return Math.min(...patch.views.halves.subarray(first, first + 4));
}

/** For each hat that meets no outline or seam, its area along the shading normal, as a share of a true hat's. */
function innerHatsOf(patches: UnpackedPatch[], isOnSeam: (point: Vec3) => boolean = () => false) {
  const shares = new Map<number, number>();
  const cut = new Set<number>();
  for (const patch of patches) {
    for (const vertices of patch.triangles) {
      const hat = wordOf(patch, vertices[0], HAT_WORD);
      const normal = normalise(unpackNormal(wordOf(patch, vertices[0], NORMAL_WORD)));
      const corners = vertices.map((vertex) => patch.positions[vertex]);
      shares.set(hat, (shares.get(hat) ?? 0) + dot(areaVector(corners), normal) / 2 / HAT_AREA);
      if (corners.some(isOnSeam) || vertices.some((vertex) => edgeCoordinateOf(patch, vertex) < TOLERANCE))
        cut.add(hat);
    }
  }
  return new Map([...shares].filter(([hat]) => !cut.has(hat)));
}

const isOnFirstCorner = ([x, , z]: Vec3) => x > 0 && Math.abs(z) < TOLERANCE;

describe('patches', () => {
  const extent = fc.oneof(
    fc.integer({ min: 5, max: 1200 }).map((millimetres) => millimetres / 1000),
    fc.constantFrom(0.25, 0.5, 1),
  );
  const sizes = fc.oneof(
    fc.tuple(extent, extent, extent),
    extent.map((side): Vec3 => [side, side, side]),
  );

  test.each([...ANALYTIC_KINDS.map((kind) => kind.id), 'model'])(
    'cover each triangle of a %s exactly once, within 2 mm of it and without cracks',
    (kind) => {
      fc.assert(
        fc.property(sizes, fc.integer({ min: 3, max: 32 }), (size, sides) => {
          // In a hole narrower than the relief, the survey cannot tell which wall a point belongs to.
          const least = kind === 'model' ? 0.1 : 0;
          const found = survey(specimen(kind, add(size, [least, least, least]), sides));
          expect(found).toMatchObject({ cracks: 0, mixedHats: 0 });
          expect(found.miss).toBeLessThan(TOLERANCE);
          expect(found.folded).toBeLessThan(1e-8);
          expect(found.uncovered).toBeLessThan(TOLERANCE);
          expect(found.highest).toBeGreaterThan(0);
        }),
        { seed: 13, numRuns: 4 },
      );
    },
  );

  test('touch a face on its outline, rise across its diagonal, and carry its edge coordinates', () => {
    const vertices = wholePatchesOf(specimen('plane', [1, 0, 1])).flatMap((patch) =>
      patch.positions.map(([x, y, z], vertex) => {
        const edge = edgeCoordinateOf(patch, vertex);
        const normal = normalise(unpackNormal(wordOf(patch, vertex, RELIEF_NORMAL_WORD)));
        const inset = 0.5 - Math.max(Math.abs(x), Math.abs(z));
        return { x, y, z, edge, inset, upright: Math.abs(normal[1]) };
      }),
    );
    const onOutline = vertices.filter(({ inset }) => inset < TOLERANCE);
    const onDiagonal = vertices.filter(({ x, y, z }) => y > 0 && Math.abs(x + z) < TOLERANCE);
    expect(onOutline.length).toBeGreaterThan(100);
    expect(onOutline.filter(({ y }) => Math.abs(y) > TOLERANCE)).toEqual([]);
    expect(vertices.filter(({ y, inset }) => Math.abs(y) > inset / 2 + TOLERANCE)).toEqual([]);
    expect(onDiagonal.filter(({ y }) => y > 0.0005).length).toBeGreaterThan(20);
    expect(vertices.filter(({ edge, inset }) => Math.abs(edge - inset) > 0.001)).toEqual([]);
    expect(vertices.filter(({ upright }) => upright < 0.8)).toEqual([]);
    expect(vertices.some(({ upright }) => upright < 0.95)).toBe(true);
  });

  test.each([
    ['block', 0.001],
    ['ramp', 0.001],
    ['wedge', 0.001],
    ['cylinder', 0.02],
  ])('keep hats whole and true to size across the triangles of a %s', (kind, error) => {
    const shares = [...innerHatsOf(wholePatchesOf(specimen(kind, [2, 2, 2])), isOnFirstCorner).values()];
    expect(shares.length).toBeGreaterThan(2000);
    expect(shares.filter((share) => Math.abs(share - 1) > error)).toEqual([]);
  });

  test('keep hats whole over a sphere, and within a sixth of their length', () => {
    const patches = wholePatchesOf(specimen('sphere', [2, 2, 2]));
    const stretches = patches.flatMap(({ tile }) =>
      tile.facets.flatMap(({ corners }) =>
        corners.map(([u, v, x, y, z], at) => {
          const next = corners[(at + 1) % 3];
          return Math.hypot(x - next[2], y - next[3], z - next[4]) / Math.hypot(u - next[0], v - next[1]);
        }),
      ),
    );
    expect(Math.min(...stretches)).toBeGreaterThan(5 / 6);
    expect(Math.max(...stretches)).toBeLessThan(7 / 6);
    const beltHeight = Math.sin((3 * Math.PI) / 16);
    const isOnSeam = (point: Vec3) =>
      Math.abs(Math.abs(point[1]) - beltHeight) < TOLERANCE ||
      (Math.abs(point[1]) < beltHeight && isOnFirstCorner(point));
    const shares = [...innerHatsOf(patches, isOnSeam).values()];
    expect(shares.length).toBeGreaterThan(1800);
    expect(shares.filter((share) => share < (5 / 6) ** 2 || share > (7 / 6) ** 2)).toEqual([]);
  });

  test('mark one hat in φ⁴ + 1 as mirrored', () => {
    const hats = [...innerHatsOf(wholePatchesOf(specimen('block', [2, 2, 2]))).keys()];
    const share = hats.filter((hat) => hat & 1).length / hats.length;
    expect(share).toBeCloseTo(1 / (((1 + Math.sqrt(5)) / 2) ** 4 + 1), 2);
  });
});
