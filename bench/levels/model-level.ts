import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { modelFilesBeside } from '../../host/cli/model-files.ts';
import { bumpyRing } from '../../shared/geometry/testing/surfaces.ts';
import { boundsOfPositions, centreOf, sizeOf } from '../../shared/math/bounds.ts';
import { scale } from '../../shared/math/vector.ts';
import { ModelLoader } from '../../shared/models/model-loader.ts';
import type { ModelFiles } from '../../shared/models/model-source.ts';
import { glbOf } from '../../shared/models/testing/gltf-files.ts';
import { inlineExecutor } from '../../shared/work/jobs.ts';
import type { LevelFile } from './level-files.ts';

export const MODEL_HEIGHT_METRES = 10;
const GENERATED = 'ring.glb';

/**
 * A level in `folder` that places one model, scaled to a known height about the origin. A given model is
 * copied, so that no sidecar is left beside it; otherwise one of a million triangles is generated.
 */
export async function modelLevel(folder: string, given: string | undefined): Promise<LevelFile> {
  const source = given ? basename(given) : GENERATED;
  if (!given) writeFileSync(join(folder, source), await glbOf(bumpyRing(1000, 500)));
  const files = modelFilesBeside(given ?? join(folder, source));
  const surface = await new ModelLoader(given ? copyingTo(folder, files) : files, inlineExecutor).readSurface(
    source,
  );
  const bounds = boundsOfPositions(surface.positions);
  const factor = MODEL_HEIGHT_METRES / sizeOf(bounds)[1];
  const [position, size] = [scale(centreOf(bounds), -factor), scale(sizeOf(bounds), factor)];
  const solids = [{ id: 'model', kind: 'mesh', source, position, size }];
  const path = join(folder, 'model.level.json');
  writeFileSync(path, JSON.stringify({ format: 'formwork-level', version: 1, solids }));
  const site = {
    centre: [0, 0, 0],
    halfWidth: MODEL_HEIGHT_METRES,
    streetOffset: 0,
    turnDegrees: 0,
  } as const;
  return { name: source, solids: 1, path, site };
}

const copyingTo = (folder: string, files: ModelFiles): ModelFiles => ({
  ...files,
  async read(path) {
    if (path.startsWith('../')) throw new Error(`The side file ${path} must lie in the model's own folder.`);
    const read = await files.read(path);
    if (read.ok) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), read.value);
    }
    return read;
  },
});
