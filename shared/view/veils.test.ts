import { expect, test } from 'vitest';
import { solid, worldOf } from '../residency/testing/worlds.ts';
import { viewpointOf } from './camera.ts';
import { DEFAULT_VIEW_OPTIONS } from './view-options.ts';
import { WorldView } from './world-view.ts';

const viewpoint = viewpointOf({ eye: [0, 0, 30], target: [0, 0, 0], fov: 60 }, 1920, 1080);

test.each([
  ['solid', true, [2, 0], { occluded: 12 }],
  ['trigger', true, [2, 2], { occluded: 0, incompatible: 12 }],
  ['collider', false, [2, 0], { occluded: 0, offScreen: 12 }],
] as const)('a %s in front of a crate, with veils %s', async (role, veils, triangles, reasons) => {
  const wall = solid('wall', 'block', [10, 10, 1], { position: [0, 0, 5], role });
  const view = new WorldView(await worldOf([solid('crate', 'block', [1, 1, 1]), wall]));
  const { stats } = view.update(viewpoint, { ...DEFAULT_VIEW_OPTIONS, veils });
  expect([view.surfaces.indexCount / 3, view.veils.indexCount / 3]).toEqual(triangles);
  expect(stats.reasons).toMatchObject(reasons);
});
