import { crouchHeightOf, type PlayerMetrics } from '../../level/players.ts';
import { RADIANS_PER_DEGREE } from '../../math/rotation.ts';

/** A figure within this of its limit is taken to meet it. */
export const SLACK_METRES = 0.001;
/** Without gravity a jump would never end. */
const LEAST_GRAVITY = 0.1;

/** The player as the navigation mesh sees it: an upright cylinder, crouched, that narrows below the knee. */
export interface Body {
  readonly player: PlayerMetrics;
  readonly radius: number;
  readonly height: number;
  readonly step: number;
  /** What is lower than this may come under the body, as the next steps of a stair or a slope do. */
  readonly knee: number;
  /** Of the normal of the steepest ground. */
  readonly leastUp: number;
  readonly gravity: number;
  /** The highest ledge that it gets onto. */
  readonly rise: number;
}

export function bodyOf(player: PlayerMetrics): Body {
  // An opening of exactly its width would jam it.
  const radius = (player.width + SLACK_METRES) / 2;
  const height = crouchHeightOf(player);
  const step = Math.min(player.step + SLACK_METRES, 0.9 * height);
  const gravity = Math.max(player.gravity, LEAST_GRAVITY);
  const climb = radius * Math.tan(Math.min(player.slope, 60) * RADIANS_PER_DEGREE);
  return {
    player,
    radius,
    height,
    step,
    knee: Math.max(step, Math.min(step + climb, 0.75 * height)),
    leastUp: Math.max(Math.cos(player.slope * RADIANS_PER_DEGREE) - 1e-6, 0.01),
    gravity,
    rise: Math.max(player.jump ** 2 / (2 * gravity) + SLACK_METRES, step),
  };
}

/** How far a running jump carries before the feet come down to `up` metres above where they left. */
export function reachOf({ player: { jump, speed }, gravity, radius }: Body, up: number): number {
  const seconds = (jump + Math.sqrt(Math.max(jump ** 2 - 2 * gravity * up, 0))) / gravity;
  return Math.max(speed * seconds + SLACK_METRES, 1.2 * radius);
}
