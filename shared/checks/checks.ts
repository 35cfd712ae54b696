import type { Check } from './check.ts';
import { buried } from './rules/buried.ts';
import { crack } from './rules/crack.ts';
import { duplicate } from './rules/duplicate.ts';
import { highStep } from './rules/high-step.ts';
import { lowCeiling } from './rules/low-ceiling.ts';
import { narrowGap } from './rules/narrow-gap.ts';
import { offGrid } from './rules/off-grid.ts';
import { noSpawn, spawnInSolid, spawnOverNothing } from './rules/spawn.ts';
import { steepSlope } from './rules/steep-slope.ts';
import { uncheckedGoal, unreachableGoal } from './rules/unreachable-goal.ts';
import { zFighting } from './rules/z-fighting.ts';

/** Problems are listed in this order. */
export const CHECKS: readonly Check[] = [
  noSpawn,
  spawnInSolid,
  spawnOverNothing,
  unreachableGoal,
  uncheckedGoal,
  highStep,
  steepSlope,
  lowCeiling,
  narrowGap,
  crack,
  zFighting,
  duplicate,
  buried,
  offGrid,
];
