import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_LIGHTING } from '../level/lighting.ts';
import { sunlightOf } from '../lighting/units.ts';
import { centredBounds, cornersOfBounds } from '../math/bounds.ts';
import { add, normalise, scale, type Vec3 } from '../math/vector.ts';
import { metres, vectors } from '../residency/testing/worlds.ts';
import { projectPoint } from './camera.ts';
import { cascadesFor, wholeMap, windowOver, windowViewpoint, type Cascade } from './cascades.ts';

const texels = 1024;
const SEEDED = { seed: 8, numRuns: 100 };
const LAND = centredBounds([30_000, 100, 30_000]);
const suns = fc
  .record({ azimuth: metres(0, 360), elevation: fc.oneof(fc.constant(90), metres(1, 89)) })
  .map((angles) => sunlightOf({ ...DEFAULT_LIGHTING.sun, ...angles }).toSun);
const eyes = vectors(-10_000, 10_000).map(([x, , z]): Vec3 => [x, 2, z]);

const onMap = (toSun: Vec3, cascade: Cascade, point: Vec3) =>
  projectPoint(windowViewpoint(toSun, cascade, texels, wholeMap(texels)), point);
const offCentre = ({ x, y }: { x: number; y: number }): number =>
  Math.max(Math.abs(x - texels / 2), Math.abs(y - texels / 2));

test('a map holds every point within its reach, with room for the filter', () => {
  fc.assert(
    fc.property(suns, eyes, vectors(-1, 1), (toSun, eye, way) => {
      const cascades = cascadesFor({ toSun, bounds: LAND, eye, clearance: 0, texels });
      expect(cascades.map(({ texelMetres }) => texelMetres)).toEqual([0.32, 0.08, 0.02]);
      for (const cascade of cascades) {
        const point = add(eye, scale(normalise(way), cascade.reach));
        expect(offCentre(onMap(toSun, cascade, point))).toBeLessThan(texels / 2 - 4);
      }
    }),
    SEEDED,
  );
});

test('as the eye moves, a point keeps its place within its texel', () => {
  fc.assert(
    fc.property(suns, vectors(-200, 200), (toSun, step) => {
      const point: Vec3 = [10_000, 0, -10_000];
      const [here, there] = [point, add(point, step)].map((eye) =>
        onMap(toSun, cascadesFor({ toSun, bounds: LAND, eye, clearance: 0, texels })[2], point),
      );
      for (const shift of [there.x - here.x, there.y - here.y])
        expect(shift).toBeCloseTo(Math.round(shift), 3);
    }),
    SEEDED,
  );
});

test('a small level has one map wherever the eye is, and an edit mends only its own part', () => {
  const bounds = centredBounds([16, 4, 16]);
  fc.assert(
    fc.property(suns, eyes, (toSun, eye) => {
      const cascades = cascadesFor({ toSun, bounds, eye, clearance: 0, texels });
      expect(cascades).toEqual(cascadesFor({ toSun, bounds, eye: [0, 0, 0], clearance: 0, texels }));
      expect(cascades).toHaveLength(1);
      const [map] = cascades;
      for (const corner of cornersOfBounds(bounds))
        expect(offCentre(onMap(toSun, map, corner))).toBeLessThan(texels / 2 - 4);

      const crate = { min: [2, 0, 3], max: [3, 1, 4] } as const;
      const part = windowOver(toSun, map, texels, crate)!;
      expect(Math.max(part.width, part.height)).toBeLessThan(Math.sqrt(3) / map.texelMetres + 4);
      for (const corner of cornersOfBounds(crate)) {
        const { x, y } = projectPoint(windowViewpoint(toSun, map, texels, part), corner);
        expect(Math.min(x, y, part.width - x, part.height - y)).toBeGreaterThan(0);
        expect(x + part.left).toBeCloseTo(onMap(toSun, map, corner).x, 3);
      }
    }),
    SEEDED,
  );
});
