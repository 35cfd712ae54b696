import type { Marker } from '../../solids/marker.ts';
import { titleOf, type Check, type Finding, type Walk } from '../check.ts';
import { groundOfGoal } from '../walk/reach.ts';

/** A goal in the air is reached if a jump brings the head to it, and one against a wall if the body touches it. */
async function missedGoals(
  { mesh, reach, spawns, goals }: Walk,
  isCertain: boolean,
  say: (goal: Marker, hasGround: boolean) => string,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const goal of spawns.length > 0 ? goals : []) {
    const { position } = goal;
    const near = await groundOfGoal(mesh, position);
    if (near.some(({ island }) => reach.reached.has(island))) continue;
    // A search that was cut short proves nothing, however near it came: the way may go a long way round.
    if (isCertain === (reach.isWhole || near.length === 0))
      findings.push({ message: say(goal, near.length > 0), position, ids: [goal.id] });
  }
  return findings;
}

export const unreachableGoal: Check = {
  id: 'unreachable-goal',
  title: 'Goal out of reach',
  severity: 'error',
  ofWalk: (walk) =>
    missedGoals(walk, true, (goal, hasGround) =>
      hasGround
        ? `The player cannot get from the spawn to the goal ${titleOf(goal)}.`
        : `The player has nowhere to stand at the goal ${titleOf(goal)}.`,
    ),
};

export const uncheckedGoal: Check = {
  id: 'unchecked-goal',
  title: 'Goal not checked',
  severity: 'warning',
  ofWalk: async (walk) =>
    walk.reach.isWhole
      ? []
      : missedGoals(
          walk,
          false,
          (goal) =>
            `No way to the goal ${titleOf(goal)} was found, but there is too much ground to search it all.`,
        ),
};
