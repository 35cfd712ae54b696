import type { Fix, Problem } from '../../shared/checks/check.ts';
import { outermostId } from '../../shared/level/parts.ts';
import { add, subtract, type Vec3 } from '../../shared/math/vector.ts';
import { frameBounds } from './framing.ts';
import { areChecksCurrent, checksSettled, useChecks } from './level-checks.ts';
import { openLevel } from './open-level.ts';
import { select } from './selection.ts';

/** What is shown around the place of a problem. */
const AROUND: Vec3 = [2, 2, 2];

export function showProblem({ position, ids }: Problem): void {
  select(ids.map(outermostId).filter((id) => openLevel().document.get(id)));
  frameBounds({ min: subtract(position, AROUND), max: add(position, AROUND) });
}

const keyOf = ({ check, ids, message }: Problem): string => JSON.stringify([check, ids, message]);

/** As one undo step. A fix is worked out from the level as it is, so after an edit it waits for the checks. */
export async function fixProblems(chosen: readonly Problem[]): Promise<void> {
  const level = openLevel();
  if (!areChecksCurrent()) await checksSettled();
  if (level !== openLevel() || !areChecksCurrent()) return;
  const keys = new Set(chosen.map(keyOf));
  const fixes: Fix[] = [];
  const changed = new Set<string>();
  for (const problem of useChecks.getState().problems ?? []) {
    // Once one of its solids has changed, a problem may be gone. If not, it is listed again.
    const { fix, ids } = problem;
    if (!fix || !keys.has(keyOf(problem)) || ids.some((id) => changed.has(id))) continue;
    changed.add(fix.id);
    fixes.push(fix);
  }
  level.history.transact(fixes.length > 1 ? 'Fix Problems' : 'Fix Problem', (draft) => {
    for (const { id, fields } of fixes) {
      if (fields) draft.put({ ...draft.get(id)!, ...fields });
      else draft.remove(id);
    }
  });
}
