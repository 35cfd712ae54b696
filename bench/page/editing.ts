import { add, type Vec3 } from '../../shared/math/vector.ts';
import type { Pose } from '../levels/paths.ts';
import { canvas, settle, timeToFrame } from './canvas.ts';
import { editor } from './contender.ts';

export type Operation = 'add' | 'move' | 'resize' | 'undo' | 'pick';

/** The page's clock ticks every 0.1 ms, which is longer than one call should take. */
const CALLS_PER_BATCH = 100;

async function timeBatch(call: (index: number) => unknown): Promise<number> {
  await settle();
  const start = performance.now();
  for (let index = 0; index < CALLS_PER_BATCH; index++) await call(index);
  return (performance.now() - start) / CALLS_PER_BATCH;
}

const crateAt = (position: Vec3): object => ({ kind: 'block', position, size: [1, 1, 1] });

/** Mean script time of each operation around what the camera looks at. It leaves the level as it was. */
export async function timeOperations(pose: Pose): Promise<Record<Operation, number>> {
  const { solids } = editor().stats();
  const { clientWidth, clientHeight } = canvas();
  const spot = (index: number): Vec3 => add(pose.target, [(index % 10) - 5, 0, Math.floor(index / 10)]);
  const undo = (): Promise<void> => editor().run('edit.undo');
  const ids: string[] = [];
  let hits = 0;

  editor().setCamera(pose);
  const times = {
    pick: await timeBatch((index) => {
      const [x, y] = [((index % 10) + 0.5) / 10, (index + 0.5) / CALLS_PER_BATCH];
      if (editor().pick(x * clientWidth, y * clientHeight) !== null) hits++;
    }),
    add: await timeBatch(async (index) => ids.push(await editor().add(crateAt(spot(index))))),
    move: await timeBatch((index) => editor().update(ids[index], { position: add(spot(index), [0, 2, 1]) })),
    resize: await timeBatch((index) => editor().update(ids[index], { size: [0.5, 2, 1.5] })),
    undo: ((await timeBatch(undo)) + (await timeBatch(undo)) + (await timeBatch(undo))) / 3,
  };
  if (hits === 0) throw new Error('No pick hit anything');
  if (editor().stats().solids !== solids) throw new Error('Undo did not restore the level');
  return times;
}

/** A frame after a move of the camera, then the same frame after the move of a solid in view. */
export async function timeEditToFrame(pose: Pose): Promise<{ frame: number; edited: number }> {
  const id = await editor().add(crateAt(pose.target));
  const frame = await timeToFrame(() => editor().setCamera(pose));
  const edited = await timeToFrame(() => editor().update(id, { position: add(pose.target, [0, 1, 0]) }));
  await editor().run('edit.undo');
  await editor().run('edit.undo');
  return { frame, edited };
}

export const timeCommandToFrame = (command: string): Promise<number> =>
  timeToFrame(() => editor().run(command));

export async function timeCommand(command: string): Promise<number> {
  await settle();
  const start = performance.now();
  await editor().run(command);
  return performance.now() - start;
}

export const selectedCount = (): number => editor().selection().length;
export const clearSelection = (): void => editor().select([]);
export const setCamera = (pose: Pose): void => editor().setCamera(pose);
