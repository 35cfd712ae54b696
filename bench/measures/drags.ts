import { posesAlong } from '../levels/paths.ts';
import type { Dragged } from '../page/dragging.ts';
import { costsAtMost, median, milliseconds } from '../report.ts';
import { inTurn, type Measure } from './measure.ts';

const LABELS: readonly (readonly [Dragged, string])[] = [
  ['face', 'Drag a face'],
  ['door', 'Drag a door through a wall with 20 cuts'],
  ['many', 'Drag 1,000 solids'],
];

export const drags: Measure = {
  id: 'drags',
  run: ({ arena, rasteriser, level, poses }) =>
    arena.withLevel(level, rasteriser, (session) =>
      inTurn(LABELS, async ([dragged, label]) => {
        const times = await inTurn(posesAlong('street', level.site, poses), (pose) =>
          session.probe('timeDrag', dragged, pose),
        );
        const [step, settled, frame] = (['step', 'settled', 'frame'] as const).map((key) =>
          median(times.flat().map((time) => time[key])),
        );
        return {
          measure: `${label}, a step to its frame`,
          product: milliseconds(step) + (dragged === 'door' ? `; the hole, ${milliseconds(settled)}` : ''),
          against: `a frame, ${milliseconds(frame)}`,
          ...costsAtMost(step, frame, 1.5),
        };
      }),
    ),
};
