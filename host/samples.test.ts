import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readLevel } from '../shared/level/read.ts';
import { writeLevel } from '../shared/level/write.ts';
import { boundsOfBox } from '../shared/math/bounds.ts';
import { basisFromRotation, rotate } from '../shared/math/rotation.ts';
import { add, AXES, dot, perAxis, scale, type Vec3 } from '../shared/math/vector.ts';
import { raycastSolid } from '../shared/solids/analytic.ts';
import { kindOf, KINDS } from '../shared/solids/kinds.ts';
import type { SizedSolid } from '../shared/solids/solid.ts';
import { solidContains } from '../shared/solids/testing/contains.ts';
import { packageFolder } from './cli/package-folder.ts';

const folder = join(packageFolder, 'levels');
const SAMPLES = readdirSync(folder).filter((name) => name.endsWith('.level.json'));

function open(name: string) {
  const text = readFileSync(join(folder, name), 'utf8');
  const read = readLevel(text);
  if (!read.ok) throw new Error(read.problem.cause);
  return { text, document: read.document, solids: read.document.solids() as SizedSolid[] };
}

test.each(SAMPLES)('%s is as the editor would save it, with a name on every solid', (name) => {
  const { text, document, solids } = open(name);
  expect(writeLevel(document)).toBe(text);
  expect(solids.filter((solid) => !solid.name)).toEqual([]);
});

test('the gallery has every kind', () => {
  const kinds = new Set(open('gallery.level.json').solids.map(({ kind }) => kind));
  expect(KINDS.map(({ id }) => id).filter((id) => !kinds.has(id))).toEqual([]);
});

test('a player of 1.8 × 0.6 m can walk from the spawn of the house to its goal', () => {
  const { document, solids } = open('house.level.json');
  const [spawn, goal] = ['spawn', 'goal'].map(
    (kind) => document.markers().find((marker) => marker.marker === kind)!.position,
  );
  // prettier-ignore
  const route = [[spawn[0], spawn[2]], [0, 3], [-4.125, 3], [-4.125, -3.1], [0, -3.1], [0, -1], [2, -1], [goal[0], goal[2]]];
  const around = [-0.3, 0, 0.3].flatMap((x) => [-0.3, 0, 0.3].map((z) => [x, z]));
  const reach = (origin: Vec3, y: 1 | -1) =>
    Math.min(
      ...solids.map((solid) => raycastSolid(solid, { origin, direction: [0, y, 0] })?.distance ?? Infinity),
    );
  const highestStep = 0.3;
  let feet = spawn[1];
  route.slice(1).forEach(([toX, toZ], leg) => {
    const [fromX, fromZ] = route[leg];
    const strides = Math.ceil(Math.hypot(toX - fromX, toZ - fromZ) / 0.11);
    for (let stride = 1; stride <= strides; stride++) {
      const [x, z] = [fromX + ((toX - fromX) * stride) / strides, fromZ + ((toZ - fromZ) * stride) / strides];
      const knees = around.map(([dx, dz]): Vec3 => [x + dx, feet + highestStep, z + dz]);
      const place = `at ${x}, ${z}`;
      expect(
        knees.some((knee) => solids.some((solid) => solidContains(solid, knee))),
        place,
      ).toBe(false);
      const drop = Math.min(...knees.map((knee) => reach(knee, -1)));
      expect(drop + Math.min(...knees.map((knee) => reach(knee, 1))), place).toBeGreaterThan(1.8);
      feet += highestStep - drop;
    }
  });
  expect(feet).toBeCloseTo(goal[1], 6);
});

/** Two faces flicker where both of their solids lie just under one point of the open air. */
test.each(['courtyard', 'house'])('no two faces of the %s share a visible part of a plane', (name) => {
  const { solids } = open(`${name}.level.json`);
  const boxes = solids.map((solid) => {
    const basis = basisFromRotation(solid.rotation);
    const bounds = boundsOfBox({ centre: solid.position, basis, halfSize: scale(solid.size, 0.5) });
    const planes = (solid.kind === 'sphere' ? [] : kindOf(solid).pieces(solid).flat()).map((plane) => {
      const normal = rotate(basis, plane.normal);
      return { normal, offset: plane.offset + dot(normal, solid.position) };
    });
    return { solid, planes, ...bounds };
  });
  const isFilled = (point: Vec3) =>
    boxes.some(
      ({ solid, min, max }) =>
        AXES.every((axis) => point[axis] >= min[axis] && point[axis] <= max[axis]) &&
        solidContains(solid, point),
    );
  const parts = [0.02, 0.25, 0.5, 0.75, 0.98];
  const fractions = parts.flatMap((x) => parts.flatMap((y) => parts.map((z): Vec3 => [x, y, z])));
  const fights = boxes.flatMap((a, at) =>
    boxes.slice(0, at).flatMap((b) => {
      const min = perAxis((axis) => Math.max(a.min[axis], b.min[axis]));
      const size = perAxis((axis) => Math.min(a.max[axis], b.max[axis]) - min[axis]);
      if (AXES.some((axis) => size[axis] <= 0)) return [];
      const shared = a.planes.filter(({ normal, offset }) =>
        b.planes.some(
          (other) => dot(normal, other.normal) > 1 - 1e-9 && Math.abs(offset - other.offset) < 1e-6,
        ),
      );
      const shows = shared.some(({ normal, offset }) =>
        fractions.some((fraction) => {
          const point = perAxis((axis) => min[axis] + size[axis] * fraction[axis]);
          const [under, over] = [-1e-3, 1e-3].map((height) =>
            add(point, scale(normal, offset + height - dot(normal, point))),
          );
          return solidContains(a.solid, under) && solidContains(b.solid, under) && !isFilled(over);
        }),
      );
      return shows ? [`${a.solid.name} and ${b.solid.name}`] : [];
    }),
  );
  expect(fights).toEqual([]);
});
