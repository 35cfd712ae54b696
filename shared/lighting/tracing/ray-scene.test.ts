import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance, normalise, subtract, vectorAt } from '../../math/vector.ts';
import { solid, solidsOfKind, vectors } from '../../residency/testing/worlds.ts';
import { raycastSolid } from '../../solids/analytic.ts';
import { formBoxOf, KINDS } from '../../solids/kinds.ts';
import { solidContains } from '../../solids/testing/contains.ts';
import { RayScene } from './ray-scene.ts';
import { RAY_END } from './ray-tree.ts';

test('rays meet what picking meets, among all kinds, after solids have moved and gone', () => {
  const cuts = [solid('hole', 'cylinder', [1.5, 9, 1.5], { sides: 7 })];
  const solids = [
    ...KINDS.flatMap(({ id }) => fc.sample(solidsOfKind(id, 12), { seed: 5, numRuns: 4 })),
    solid('cut', 'block', [4, 1, 4], { cuts }),
  ];
  const scene = new RayScene();
  solids.forEach((each, slot) => scene.put(slot, each, formBoxOf(each)));
  scene.commit();
  solids[0] = { ...solids[0], position: [0, 16, 0] };
  scene.put(0, solids[0], formBoxOf(solids[0]));
  solids.splice(1, 1);
  scene.remove(1);
  scene.commit();

  let hits = 0;
  for (const [origin, target] of fc.sample(fc.tuple(vectors(-20, 20), vectors(-16, 16)), {
    seed: 2,
    numRuns: 400,
  })) {
    if (solids.some((each) => solidContains(each, origin))) continue;
    const direction = normalise(subtract(target, origin));
    const [nearest] = solids
      .flatMap((each) => raycastSolid(each, { origin, direction }) ?? [])
      .toSorted((a, b) => a.distance - b.distance);
    const ray = Float64Array.of(...origin, ...direction, 1000);
    expect(scene.blocks(ray.slice())).toBe(nearest !== undefined);
    expect(scene.trace(ray)).toBe(nearest !== undefined);
    if (!nearest) continue;
    hits++;
    expect(ray[RAY_END]).toBeCloseTo(nearest.distance, 3);
    expect(scene.face.name).toBe(nearest.face);
    expect(distance(vectorAt(scene.normal, 0), nearest.normal)).toBeLessThan(1e-3);
  }
  expect(hits).toBeGreaterThan(100);
});
