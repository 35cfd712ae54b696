import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readLevel } from '../shared/level/read.ts';
import { writeLevel } from '../shared/level/write.ts';
import { boundsOfBox } from '../shared/math/bounds.ts';
import { basisFromRotation, rotate } from '../shared/math/rotation.ts';
import { add, AXES, dot, perAxis, scale, type Vec3 } from '../shared/math/vector.ts';
import { solidContains } from '../shared/solids/analytic.ts';
import { kindOf, KINDS } from '../shared/solids/kinds.ts';
import type { SizedSolid } from '../shared/solids/solid.ts';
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

/** Two faces flicker where both of their solids lie just under one point of the open air. */
test('no two faces of the courtyard share a visible part of a plane', () => {
  const { solids } = open('courtyard.level.json');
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
