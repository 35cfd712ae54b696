import { loadLevel } from '../../host/cli/load-level.ts';
import { inlineChecks } from '../../shared/checks/check-level.ts';
import type { CheckReport } from '../../shared/checks/checker.ts';
import { History } from '../../shared/level/history.ts';
import { moveSolids } from '../../shared/level/edits/move.ts';
import { newMarker } from '../../shared/level/format/markers.ts';
import { newSolid } from '../../shared/level/new-solid.ts';
import { add } from '../../shared/math/vector.ts';
import { costsAtMost, count, median, milliseconds } from '../report.ts';
import { inTurn, TARGET_SOLIDS, type Measure } from './measure.ts';

const EDITS = 9;
/** One edit may cost this share of the full run. */
const MOST_SHARE = 0.05;

type Cost = CheckReport['work'] & { readonly time: number };

const FIGURES = [
  ['solids', 'solids revisited', count],
  ['tiles', 'tiles rebuilt', count],
  ['time', 'time', milliseconds],
] as const;

export const checks: Measure = {
  id: 'checks',
  drawsNothing: true,
  sizes: [10_000, TARGET_SOLIDS],
  async run({ level: { path, site } }) {
    const document = await loadLevel(path);
    const solids = document.solids();
    const size = [2 * site.halfWidth, 1, 2 * site.halfWidth] as const;
    document.load(newSolid('block', { id: 'checks-ground', position: add(site.centre, [0, -0.6, 0]), size }));
    document.load(
      newMarker('spawn', { id: 'checks-spawn', position: add(site.centre, [site.streetOffset, 0.5, 0]) }),
    );
    const history = new History(document, { capture: () => null, restore: () => undefined });
    const run = await inlineChecks(document);
    const timed = async (): Promise<Cost> => {
      const start = performance.now();
      return { ...(await run()).work, time: performance.now() - start };
    };

    const full = await timed();
    const moved = Array.from(
      { length: EDITS },
      (_, at) => solids[Math.floor(((at + 0.5) * solids.length) / EDITS)],
    );
    const edits = await inTurn(moved, (solid) => {
      history.transact('Move', (draft) => moveSolids(draft, [solid], [0.5, 0, 0]));
      return timed();
    });
    return FIGURES.map(([key, label, show]) => {
      const one = median(edits.map((edit) => edit[key]));
      return {
        measure: `Checks after one edit, ${label}`,
        product: show(one),
        against: `the full run, ${show(full[key])}`,
        ...costsAtMost(one, full[key], MOST_SHARE),
      };
    });
  },
};
