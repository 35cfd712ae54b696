import type { LevelDocument } from '../level/document.ts';
import type { ModelFiles } from '../models/model-source.ts';
import { World } from '../residency/world.ts';
import { inlineExecutor } from '../work/jobs.ts';
import { runNow } from '../work/steps.ts';
import { UnusableSolids } from './check-models.ts';

/** Derives a level on this thread, for as long as `work` takes. May reject with `UnusableSolids`. */
export async function withWholeWorld<Result>(
  document: LevelDocument,
  files: ModelFiles,
  work: (world: World) => Promise<Result>,
): Promise<Result> {
  const world = new World(document, inlineExecutor, files);
  try {
    runNow(world.load());
    await world.settled();
    const faults = [...world.models.unready].map(({ slots: [slot], failure }) => ({
      solid: document.at(slot)!.id,
      message: failure!,
    }));
    if (faults.length > 0) throw new UnusableSolids(faults);
    return await work(world);
  } finally {
    world.dispose();
  }
}
