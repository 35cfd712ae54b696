import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { MeshoptClusterizer, MeshoptSimplifier } from 'meshoptimizer';
import { modelFilesBeside } from '../../host/cli/model-files.ts';
import { buildImportedShape } from '../../shared/geometry/build-imported-shape.ts';
import { MOST_MESHLET_TRIANGLES, MOST_MESHLET_VERTICES } from '../../shared/geometry/meshlets.ts';
import { ModelLoader } from '../../shared/models/model-loader.ts';
import type { Surface } from '../../shared/solids/surface.ts';
import { inlineExecutor } from '../../shared/work/jobs.ts';
import { PRODUCT } from '../arena.ts';
import { MODEL_HEIGHT_METRES, modelLevel } from '../levels/model-level.ts';
import type { Pose } from '../levels/paths.ts';
import { FRAME_SIZE } from '../page/contender.ts';
import { costsAtMost, count, fasterBy, figure, median, milliseconds, type Row } from '../report.ts';
import { repeated, type Measure, type Trial } from './measure.ts';

const TALL_PIXELS = 200;
const MOST_DRAWN = 0.05;

/** From where the model is `TALL_PIXELS` tall. */
const POSE: Pose = {
  eye: [0, 0, (MODEL_HEIGHT_METRES * FRAME_SIZE[1]) / (2 * Math.tan(Math.PI / 6) * TALL_PIXELS)],
  target: [0, 0, 0],
  fov: 60,
};

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function meshoptimizerPass({ indices, positions }: Surface): void {
  MeshoptClusterizer.buildMeshlets(indices, positions, 3, MOST_MESHLET_VERTICES, MOST_MESHLET_TRIANGLES);
  MeshoptSimplifier.simplify(indices, positions, 3, 3 * Math.floor(indices.length / 6), 1);
}

/** Both in this process, in turns, from the same triangles in memory. */
async function buildRow(surface: Surface, repeats: number): Promise<Row> {
  await Promise.all([MeshoptClusterizer.ready, MeshoptSimplifier.ready]);
  const runs = await repeated(repeats, async () => [
    await timed(() => buildImportedShape(surface)),
    await timed(() => meshoptimizerPass(surface)),
  ]);
  const [product, reference] = [0, 1].map((side) => median(runs.map((run) => run[side])));
  return {
    measure: `Meshlets and hierarchy of ${count(surface.triangleFaces.length)} triangles`,
    product: milliseconds(product),
    against: `meshoptimizer ${figure(reference)}`,
    ...costsAtMost(product, reference, 3),
  };
}

async function editorRows({ arena, rasteriser, level, repeats }: Trial, triangles: number): Promise<Row[]> {
  const opening = (): Promise<number> =>
    arena.withContender(PRODUCT, rasteriser, async (session) => {
      await session.offer(level);
      return session.probe('timeOpening', POSE);
    });
  const unbuilt = (): Promise<number> => {
    rmSync(join(arena.folder, `${level.name}.meshlets`), { force: true });
    return opening();
  };
  const first = median(await repeated(repeats, unbuilt));
  const again = median(await repeated(repeats, opening));
  const [drawn, pick] = await arena.withLevel(level, rasteriser, async (session) => [
    await session.probe('trianglesDrawnFrom', POSE),
    await session.probe('timePicksOver', POSE, MODEL_HEIGHT_METRES),
  ]);
  return [
    {
      measure: 'Model to first frame, from its sidecar',
      product: milliseconds(again),
      against: `without one ${figure(first)}`,
      ...fasterBy(again, first, 10),
    },
    {
      measure: `Triangles drawn at ${TALL_PIXELS} px tall`,
      product: count(drawn),
      ratio: `${figure((100 * drawn) / triangles)}%`,
      target: { text: `≤ ${100 * MOST_DRAWN}%`, met: drawn <= MOST_DRAWN * triangles },
    },
    { measure: 'Pick on the model', product: milliseconds(pick) },
  ];
}

export const model: Measure = {
  id: 'model',
  sizes: [1],
  ownLevel: modelLevel,
  async run(trial) {
    const { level, repeats } = trial;
    const surface = await new ModelLoader(modelFilesBeside(level.path), inlineExecutor).readSurface(
      level.name,
    );
    return [await buildRow(surface, repeats), ...(await editorRows(trial, surface.triangleFaces.length))];
  },
};
