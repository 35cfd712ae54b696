import type { LevelFile } from '../levels/level-files.ts';
import { posesAlong } from '../levels/paths.ts';
import type { Operation } from '../page/editing.ts';
import { costsAtMost, count, median, milliseconds, type Row } from '../report.ts';
import type { Session } from '../session.ts';
import { inTurn, type Measure, type Trial } from './measure.ts';

const SMALL_LEVEL_SOLIDS = 1000;

const LABELS: Record<Operation, string> = {
  add: 'Add one solid',
  move: 'Move one solid',
  resize: 'Resize one solid',
  undo: 'Undo one edit',
  pick: 'Pick',
};

type Batches = readonly Record<Operation, number>[];

const timeBatches = (session: Session, { site }: LevelFile, poses: number): Promise<Batches> =>
  inTurn(posesAlong('street', site, poses), (pose) => session.probe('timeOperations', pose));

export async function editToFrame(session: Session, { level, poses }: Trial): Promise<Row> {
  const times = await inTurn(posesAlong('street', level.site, poses), (pose) =>
    session.probe('timeEditToFrame', pose),
  );
  const [edited, frame] = [median(times.map((time) => time.edited)), median(times.map((time) => time.frame))];
  return {
    measure: 'Edit to frame',
    product: milliseconds(edited),
    against: `a frame, ${milliseconds(frame)}`,
    ...costsAtMost(edited, frame, 1.25),
  };
}

export const edits: Measure = {
  id: 'edits',
  async run(trial) {
    const { arena, rasteriser, level, poses } = trial;
    const smallLevel = arena.levels.get(level.scene ?? 'city', SMALL_LEVEL_SOLIDS);
    const small = await arena.withLevel(smallLevel, rasteriser, (session) =>
      timeBatches(session, smallLevel, poses),
    );
    return arena.withLevel(level, rasteriser, async (session) => {
      const large = await timeBatches(session, level, poses);
      const rows = Object.entries(LABELS).map(([operation, label]) => {
        const [here, there] = [large, small].map((batches) =>
          median(batches.map((batch) => batch[operation as Operation])),
        );
        return {
          measure: `${label}, script`,
          product: milliseconds(here),
          against: `at ${count(SMALL_LEVEL_SOLIDS)} solids, ${milliseconds(there)}`,
          ...costsAtMost(here, there, 2),
        };
      });
      return [...rows, await editToFrame(session, trial)];
    });
  },
};
