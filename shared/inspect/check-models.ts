import type { LevelDocument } from '../level/document.ts';
import { show } from '../level/problem.ts';
import { ModelLoader } from '../models/model-loader.ts';
import type { ModelFiles } from '../models/model-source.ts';
import { plainPath } from '../models/source-path.ts';
import { isMesh } from '../solids/mesh.ts';
import type { Surface } from '../solids/surface.ts';
import type { Executor } from '../work/jobs.ts';

interface SolidFault {
  /** The id of the first solid that has the fault. */
  readonly solid: string;
  readonly message: string;
}

export class UnusableSolids extends Error {
  /** One for each fault. */
  readonly lines: readonly string[];

  constructor(faults: readonly SolidFault[]) {
    const lines = faults.map(({ solid, message }) => `solid ${show(solid)}: ${message}`);
    super(lines.join('\n'));
    this.lines = lines;
  }
}

/** Reads each of a level's models once, without building it. Rejects with `UnusableSolids`. */
export async function checkModels(
  document: LevelDocument,
  files: ModelFiles,
  executor?: Executor,
  onRead?: (path: string, surface: Surface) => void,
): Promise<void> {
  const placements = Map.groupBy(document.solids().filter(isMesh), ({ source }) => plainPath(source));
  if (placements.size === 0) return;
  const loader = new ModelLoader(files, executor ?? (await import('../work/jobs.ts')).inlineExecutor);
  const faults: SolidFault[] = [];
  for (const [path, [{ id }]] of placements) {
    await loader.readSurface(path).then(
      (surface) => onRead?.(path, surface),
      ({ message }: Error) => faults.push({ solid: id, message }),
    );
  }
  if (faults.length > 0) throw new UnusableSolids(faults);
}
