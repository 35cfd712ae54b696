import type { LevelDocument } from '../level/document.ts';
import { IrradianceField } from '../lighting/irradiance-field.ts';
import { NewsFeed } from '../lighting/news-feed.ts';
import { Casters } from '../lighting/casters.ts';
import { isInSight, shareOf } from '../lighting/tracing/lamps.ts';
import { Replica } from '../lighting/tracing/replica.ts';
import { boundsContain } from '../math/bounds.ts';
import { add, scale, type Vec3 } from '../math/vector.ts';
import type { ModelFiles } from '../models/model-source.ts';
import type { World } from '../residency/world.ts';
import { withWholeWorld } from './whole-world.ts';

export interface LightReading {
  /** Irradiance / π: the field's, and that straight from the lamps. */
  readonly irradiance: Vec3;
  /** Their number, by size in cells. */
  readonly bricks: Record<number, number>;
}

const OFF_SURFACE_METRES = 0.002;

/** Converges the field around a point, and reads it there. May reject with `UnusableModels`. */
export const readLight = (
  document: LevelDocument,
  files: ModelFiles,
  at: Vec3,
  normal: Vec3,
): Promise<LightReading> =>
  withWholeWorld(document, files, async (world) => {
    const field = new IrradianceField(world);
    field.follow(at);
    await field.settled();
    if (field.failure) throw field.failure;
    const { bricks, sources } = field;
    const isInField = boundsContain(bricks.inside, { min: at, max: at });
    const soft = isInField ? bricks.sampler.read(at, normal) : sources.lighting.sky;
    return { irradiance: lampReadings(world, field, at, normal).reduce(add, soft), bricks: bricks.census() };
  });

function lampReadings(world: World, { bricks, sources }: IrradianceField, at: Vec3, normal: Vec3): Vec3[] {
  const site = Float64Array.of(...add(at, scale(normal, OFF_SURFACE_METRES)), ...normal);
  const lamps = sources.lamps.filter((lamp) => shareOf(lamp, site) > 0);
  if (lamps.length === 0) return [];
  const feed = new NewsFeed(world, new Casters(world));
  const replica = new Replica();
  for (let isWhole = false; !isWhole;) {
    const next = feed.next(bricks, sources);
    replica.hear(next.news);
    ({ isWhole } = next);
  }
  replica.scene.commit();
  return lamps
    .filter((lamp) => isInSight(replica.scene, lamp, site))
    .map((lamp) => scale(lamp.reading, shareOf(lamp, site)));
}
