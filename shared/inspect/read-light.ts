import type { LevelDocument } from '../level/document.ts';
import { IrradianceField } from '../lighting/irradiance-field.ts';
import { isInSight, shareOf } from '../lighting/tracing/lamps.ts';
import { wholeSceneOf } from '../lighting/whole-scene.ts';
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

/** Converges the field around a point, and reads it there. May reject with `UnusableSolids`. */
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

function lampReadings(world: World, { sources }: IrradianceField, at: Vec3, normal: Vec3): Vec3[] {
  const site = Float64Array.of(...add(at, scale(normal, OFF_SURFACE_METRES)), ...normal);
  const lamps = sources.lamps.filter((lamp) => shareOf(lamp, site) > 0);
  if (lamps.length === 0) return [];
  const scene = wholeSceneOf(world);
  return lamps
    .filter((lamp) => isInSight(scene, lamp, site))
    .map((lamp) => scale(lamp.reading, shareOf(lamp, site)));
}
