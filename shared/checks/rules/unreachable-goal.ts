import type { Marker } from '../../solids/marker.ts';
import { titleOf, type Check, type Finding, type Walk } from '../check.ts';
import { planOf } from '../walk/obstacle.ts';
import { groundOfGoal } from '../walk/reach.ts';

/** A goal in the air is reached if a jump brings the head to it, and one against a wall if the body touches it. */
async function missedGoals(
  { mesh, reach, spawns, goals }: Walk,
  wasSearched: boolean,
  say: (goal: Marker, hasGround: boolean) => string,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const goal of spawns.length > 0 ? goals : []) {
    const { position } = goal;
    const near = await groundOfGoal(mesh, position);
    if (near.some(({ island }) => reach.reached.has(island))) continue;
    const [tile] = await mesh.tilesAt(planOf(position), 0);
    if (wasSearched === (reach.isWhole || reach.tiles.has(tile)))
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
  title: 'Goal too far to check',
  severity: 'warning',
  ofWalk: async (walk) =>
    walk.reach.isWhole
      ? []
      : missedGoals(
          walk,
          false,
          (goal) => `There is too much ground to search as far as the goal ${titleOf(goal)}.`,
        ),
};
