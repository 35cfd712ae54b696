import type { World } from '../residency/world.ts';
import { Casters } from './casters.ts';
import { SolidFeed } from './news-feed.ts';
import type { RayScene } from './tracing/ray-scene.ts';
import { Replica } from './tracing/replica.ts';

/** The world as it is now, for rays on this thread. */
export function wholeSceneOf(world: World): RayScene {
  const feed = new SolidFeed(world, new Casters(world));
  const replica = new Replica();
  while (!feed.isWhole) replica.hearOfSolids(feed.next());
  replica.scene.commit();
  return replica.scene;
}
