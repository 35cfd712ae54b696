import { UnusableSolids } from '../inspect/check-models.ts';
import { LevelDocument } from '../level/document.ts';
import { NO_MODEL_FILES, type ModelFiles } from '../models/model-source.ts';
import { World } from '../residency/world.ts';
import { isMesh } from '../solids/mesh.ts';
import { inlineExecutor } from '../work/jobs.ts';
import { runNow } from '../work/steps.ts';
import type { Problem } from './check.ts';
import { Checker, type CheckReport } from './checker.ts';
import { LevelFeed } from './level-feed.ts';

/** Checks on this thread. Each call of the result takes in the edits since the last, but no new model. */
export async function inlineChecks(
  document: LevelDocument,
  files: ModelFiles = NO_MODEL_FILES,
): Promise<() => Promise<CheckReport>> {
  // Only models need their shapes, so nothing else is built.
  const models = new LevelDocument(document.settings);
  for (const solid of document.solids()) if (isMesh(solid)) models.load({ ...solid, group: undefined });
  const world = new World(models, inlineExecutor, files);
  runNow(world.load());
  await world.settled();
  const faults = [...world.models.unready].map(({ slots: [slot], failure }) => ({
    solid: models.at(slot)!.id,
    message: failure!,
  }));
  if (faults.length > 0) throw new UnusableSolids(faults);

  const feed = new LevelFeed({
    document,
    boxOf: (solid) => world.boxOf(solid),
    shapeAt: (slot) => world.shapeAt(models.slotOf(document.at(slot)?.id ?? '') ?? -1),
  });
  const checker = new Checker();
  return () => {
    const update = feed.take();
    if (update) checker.update(update);
    return checker.run(feed.order);
  };
}

/** May reject with `UnusableSolids`. */
export const checkLevel = async (document: LevelDocument, files?: ModelFiles): Promise<readonly Problem[]> =>
  (await (await inlineChecks(document, files))()).problems;
