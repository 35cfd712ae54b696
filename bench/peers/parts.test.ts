import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { newSolid } from '../../shared/level/new-solid.ts';
import { basisFromRotation, rotate } from '../../shared/math/rotation.ts';
import { add, distance, vectorAt } from '../../shared/math/vector.ts';
import { KINDS } from '../../shared/solids/kinds.ts';
import type { SizedSolid } from '../../shared/solids/solid.ts';
import { groupByShape, worldFromUnit } from './parts.ts';

test.each(KINDS)('peers draw the triangles of a $id where the product does', (kind) => {
  const solid = newSolid(kind.id, {
    id: 'a',
    position: [1, 2, 3],
    rotation: [20, 50, 110],
    size: [2, kind.sheet ? 0 : 3, 5],
  }) as SizedSolid;
  const { positions, indices } = kind.surface(solid);
  const [{ geometry }] = groupByShape([solid]).keys();
  expect([...(geometry.index?.array ?? [])]).toEqual([...indices]);
  for (const index of indices) {
    const expected = add(
      solid.position,
      rotate(basisFromRotation(solid.rotation), vectorAt(positions, 3 * index)),
    );
    const drawn = new Vector3()
      .fromBufferAttribute(geometry.attributes.position, index)
      .applyMatrix4(worldFromUnit(solid));
    expect(distance(drawn.toArray(), expected)).toBeLessThan(1e-5);
  }
});
