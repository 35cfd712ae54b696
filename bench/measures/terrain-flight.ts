import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readLevel } from '../../shared/level/read.ts';
import { World } from '../../shared/residency/world.ts';
import type { Terrain } from '../../shared/solids/terrain.ts';
import { fieldOf } from '../../shared/terrain/field.ts';
import { TERRAIN_PRESETS } from '../../shared/terrain/presets.ts';
import { viewpointOf } from '../../shared/view/camera.ts';
import { DEFAULT_VIEW_OPTIONS } from '../../shared/view/view-options.ts';
import { WorldView } from '../../shared/view/world-view.ts';
import { inlineExecutor } from '../../shared/work/jobs.ts';
import { runNow } from '../../shared/work/steps.ts';
import type { LevelDocument } from '../../shared/level/document.ts';
import { givenLevel, type LevelFile } from '../levels/level-files.ts';
import type { Pose } from '../levels/paths.ts';
import { FRAME_SIZE } from '../page/contender.ts';
import { count, figure, longTask, type Row } from '../report.ts';
import type { Measure } from './measure.ts';

const SIDE_METRES = 16_384;
const FLIGHT_STEPS = 64;
const LONG_TASK_MILLISECONDS = 50;
const FIXED_CEILING = 12;

function levelOf(preset: string, side?: number): string {
  const { fields } = TERRAIN_PRESETS.find(({ id }) => id === preset)!;
  const solids = [{ id: 'ground', ...fields, ...(side && { size: [side, 0, side] }) }];
  return JSON.stringify({ format: 'formwork-level', version: 1, solids });
}

function documentOf(text: string): LevelDocument {
  const read = readLevel(text);
  if (!read.ok) throw new Error(read.problem.cause);
  return read.document;
}

/** Looking along +X and a little down, from this far above the ground. */
function poseOver(document: LevelDocument, x: number, height: number): Pose {
  const y = fieldOf(document.get('ground') as Terrain, 'drawn').height(x, 0) + height;
  return { eye: [x, y, 0], target: [x + 100, y - 15, 0], fov: 60 };
}

/** The patches that a walker's view makes resident, down to the measured floor and then down to the ceiling. */
async function savingRow(preset: string): Promise<Row> {
  const document = documentOf(levelOf(preset));
  const world = new World(document, inlineExecutor);
  runNow(world.load());
  await world.settled();
  const view = new WorldView(world);
  const viewpoint = viewpointOf(poseOver(document, 30, 1.7), ...FRAME_SIZE);
  const residentPatches = async (): Promise<number> => {
    do {
      await view.settled();
      world.announce();
      view.update(viewpoint, { ...DEFAULT_VIEW_OPTIONS, detail: 'off' });
    } while (view.busy);
    return world.terrains.patches.count;
  };
  const tree = world.terrains.at(0)!.shown!;
  const [floor, measured] = [tree.floor, await residentPatches()];
  Object.assign(tree, { floor: FIXED_CEILING, measured: undefined });
  const fixed = await residentPatches();
  world.dispose();
  return {
    measure: `Patches at eye height on ${preset}, to floor ${floor}`,
    product: count(measured),
    against: `to level ${FIXED_CEILING} ${count(fixed)}`,
    ratio: `${figure(100 * (1 - measured / fixed))}% saved; ${count(4 ** (FIXED_CEILING - floor))}× over the whole terrain`,
  };
}

export const terrainFlight: Measure = {
  id: 'terrain-flight',
  sizes: [1],
  async ownLevel(folder): Promise<LevelFile> {
    const path = join(folder, 'mountains.level.json');
    writeFileSync(path, levelOf('mountains', SIDE_METRES));
    return givenLevel(path);
  },
  async run({ arena, rasteriser, level }) {
    const document = documentOf(readFileSync(level.path, 'utf8'));
    const poses = Array.from({ length: FLIGHT_STEPS + 1 }, (_, step) =>
      poseOver(document, (step / FLIGHT_STEPS - 0.5) * SIDE_METRES, 150),
    );
    const { task, script, bytes } = await arena.withLevel(level, rasteriser, async (session) => ({
      ...(await session.probe('flyTimingScripts', poses)),
      bytes: await session.probe('residentBytes'),
    }));
    const row = (measure: string, longest: number): Row => ({
      measure,
      product: longTask(longest),
      target: { text: `≤ ${LONG_TASK_MILLISECONDS} ms`, met: longest <= LONG_TASK_MILLISECONDS },
    });
    return [
      row('Longest task flying over 16 km of mountains', task),
      row("Longest script in that flight, without the browser's wait for the picture", script),
      { measure: 'Resident after the flight', product: `${figure(bytes / 2 ** 20)} MiB` },
      await savingRow('hills'),
      await savingRow('mountains'),
    ];
  },
};
