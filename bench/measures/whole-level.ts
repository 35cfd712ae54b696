import { copyFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PRODUCT } from '../arena.ts';
import { costsAtMost, median, milliseconds } from '../report.ts';
import { firstPose, type Session } from '../session.ts';
import { medianLoad } from './load.ts';
import { repeated, type Measure } from './measure.ts';

/** Times by label. Each round saves one step farther along, so a move or a save that did nothing shows. */
async function timeRound(session: Session, path: string): Promise<Record<string, number>> {
  await session.probe('clearSelection');
  const select = await session.probe('timeCommandToFrame', 'edit.selectAll');
  if ((await session.probe('selectedCount')) === 0) throw new Error('Select All selected nothing');
  const move = await session.probe('timeCommandToFrame', 'edit.nudge.right');
  const undo = await session.probe('timeCommandToFrame', 'edit.undo');

  await session.probe('timeCommand', 'file.save');
  const before = await readFile(path);
  await session.probe('timeCommand', 'edit.redo');
  const save = await session.probe('timeCommand', 'file.save');
  if (before.equals(await readFile(path))) throw new Error('Moving and saving left the file as it was');
  return {
    'Select all, to frame': select,
    'Move all, to frame': move,
    'Undo that, to frame': undo,
    Save: save,
  };
}

export const wholeLevel: Measure = {
  id: 'whole-level',
  async run(trial) {
    const { arena, rasteriser, level, repeats } = trial;
    const load = await medianLoad(trial, PRODUCT);
    const path = join(arena.folder, 'saved.level.json');
    await copyFile(level.path, path);
    const rounds = await arena.withFile(path, rasteriser, async (session) => {
      await session.probe('setCamera', firstPose(level));
      return repeated(repeats, () => timeRound(session, path));
    });
    return Object.keys(rounds[0]).map((measure) => {
      const time = median(rounds.map((round) => round[measure]));
      return {
        measure,
        product: milliseconds(time),
        against: `load, ${milliseconds(load)}`,
        ...costsAtMost(time, load, 0.5),
      };
    });
  },
};
