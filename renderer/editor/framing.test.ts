import fc from 'fast-check';
import { expect, test } from 'vitest';
import { block, start } from '../tools/testing/hands.ts';
import { cornersOf } from '../../shared/math/bounds.ts';
import { projectPoint, viewpointOf } from '../../shared/view/camera.ts';
import { camera } from './camera.ts';
import { frameLevel } from './framing.ts';
import { openLevel } from './open-level.ts';

test('a framed level is all in the picture, and fills most of it', async () => {
  const triple = (min: number, max: number) =>
    fc.tuple(fc.integer({ min, max }), fc.integer({ min, max }), fc.integer({ min, max }));
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(triple(-500, 500), triple(10, 900)), { minLength: 1 }),
      async (boxes) => {
        await start(boxes.map(([position, size], at) => block(`b${at}`, position, size)));
        frameLevel();
        const { world, document } = openLevel();
        const corners = document.solids().flatMap((solid) => cornersOf(world.boxOf(solid)));
        const pixels = corners.map((corner) => projectPoint(viewpointOf(camera(), 2, 2), corner));
        const reach = Math.max(
          ...pixels.flatMap(({ x, y, depth }) => (depth > 0 ? [Math.abs(x - 1), Math.abs(y - 1)] : Infinity)),
        );
        expect(reach).toBeGreaterThan(0.8);
        expect(reach).toBeLessThan(1);
      },
    ),
    { seed: 2 },
  );
});
