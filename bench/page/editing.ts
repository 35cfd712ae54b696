import type { SolidFields } from '../../renderer/api/formwork-api.ts';
import { add, type Vec3 } from '../../shared/math/vector.ts';
import type { Pose } from '../levels/paths.ts';
import { canvas, settle, timeToFrame } from './canvas.ts';

export type Operation = 'add' | 'move' | 'resize' | 'undo' | 'pick';

/** The page's clock ticks every 0.1 ms, which is longer than one call should take. */
const CALLS_PER_BATCH = 100;

async function timeBatch(call: (index: number) => unknown): Promise<number> {
  await settle();
  const start = performance.now();
  for (let index = 0; index < CALLS_PER_BATCH; index++) await call(index);
  return (performance.now() - start) / CALLS_PER_BATCH;
}

const crateAt = (position: Vec3): SolidFields => ({ kind: 'block', position, size: [1, 1, 1] });

/** Mean script time of each operation around what the camera looks at. It leaves the level as it was. */
export async function timeOperations(pose: Pose): Promise<Record<Operation, number>> {
  const { solids } = window.formwork.stats();
  const { clientWidth, clientHeight } = canvas();
  const spot = (index: number): Vec3 => add(pose.target, [(index % 10) - 5, 0, Math.floor(index / 10)]);
  const undo = (): Promise<void> => window.formwork.run('edit.undo');
  const ids: string[] = [];
  let hits = 0;

  window.formwork.setCamera(pose);
  const times = {
    pick: await timeBatch((index) => {
      const [x, y] = [((index % 10) + 0.5) / 10, (index + 0.5) / CALLS_PER_BATCH];
      if (window.formwork.pick(x * clientWidth, y * clientHeight) !== null) hits++;
    }),
    add: await timeBatch(async (index) => ids.push(await window.formwork.add(crateAt(spot(index))))),
    move: await timeBatch((index) =>
      window.formwork.update(ids[index], { position: add(spot(index), [0, 2, 1]) }),
    ),
    resize: await timeBatch((index) => window.formwork.update(ids[index], { size: [0.5, 2, 1.5] })),
    undo: ((await timeBatch(undo)) + (await timeBatch(undo)) + (await timeBatch(undo))) / 3,
  };
  if (hits === 0) throw new Error('No pick hit anything');
  if (window.formwork.stats().solids !== solids) throw new Error('Undo did not restore the level');
  return times;
}

/** A frame after the slightest move of the camera, then the same frame after the move of a solid in view. */
export async function timeEditToFrame(pose: Pose): Promise<{ frame: number; edited: number }> {
  const id = await window.formwork.add(crateAt(pose.target));
  window.formwork.setCamera({ ...pose, eye: add(pose.eye, [0, 0.01, 0]) });
  const frame = await timeToFrame(() => window.formwork.setCamera(pose));
  const edited = await timeToFrame(() =>
    window.formwork.update(id, { position: add(pose.target, [0, 1, 0]) }),
  );
  await window.formwork.run('edit.undo');
  await window.formwork.run('edit.undo');
  return { frame, edited };
}

export const timeCommandToFrame = (command: string): Promise<number> =>
  timeToFrame(() => window.formwork.run(command));

export async function timeCommand(command: string): Promise<number> {
  await settle();
  const start = performance.now();
  await window.formwork.run(command);
  return performance.now() - start;
}

export const selectedCount = (): number => window.formwork.selection().length;
export const clearSelection = (): void => window.formwork.select([]);
export const setCamera = (pose: Pose): void => window.formwork.setCamera(pose);
