import { mix, spanOf, sweepMeets, type Point } from '../outline.ts';
import { reachOf, SLACK_METRES, type Body } from './body.ts';
import type { Footing } from './islands.ts';
import { LEVEL, shadowOf, type Obstacle } from './obstacle.ts';

/** The mesh rounds corners a little short, so a body that stands on it is taken to be this much thinner. */
const CORNER_SHARE = 0.98;
const STEPS_TO_APEX = 8;
const MOST_STEPS = 400;

/** What stops the body, as it slides between two points with its feet anywhere from `low` to `high`. */
export function obstacleIn(
  obstacles: readonly Obstacle[],
  { radius, height }: Pick<Body, 'radius' | 'height'>,
  [from, to]: readonly [Point, Point],
  low: number,
  high = low,
): Obstacle | undefined {
  const [bottom, top] = [low + SLACK_METRES, high + height - 2 * SLACK_METRES];
  const [minX, maxX] = [Math.min(from[0], to[0]) - radius, Math.max(from[0], to[0]) + radius];
  const [minZ, maxZ] = [Math.min(from[1], to[1]) - radius, Math.max(from[1], to[1]) + radius];
  return obstacles.find((obstacle) => {
    const { min, max } = obstacle.bounds;
    if (max[1] <= bottom || min[1] >= top || max[0] < minX || min[0] > maxX || max[2] < minZ || min[2] > maxZ)
      return false;
    const shadow = shadowOf(obstacle, LEVEL, bottom, top);
    return sweepMeets(shadow, from, to, from === to ? CORNER_SHARE * radius : radius - SLACK_METRES / 4);
  });
}

/** Where the cylinder's flat foot comes to rest over a footing: higher than it, on a slope or a stair. */
function restingHeight(
  obstacles: readonly Obstacle[],
  body: Body,
  { point, height }: Footing,
): number | undefined {
  return [0, 0.1, 0.25, 0.5, 0.75, 1]
    .map((share) => height + share * body.knee)
    .find((feet) => !obstacleIn(obstacles, body, [point, point], feet));
}

export const isInReach = (body: Body, from: Footing, to: Footing): boolean =>
  to.height - from.height <= body.rise &&
  spanOf(from.point, to.point) <= reachOf(body, to.height - from.height);

/** Whether a jump, or a run off the edge, gets from one footing to another that is in reach. */
export function canJump(obstacles: readonly Obstacle[], body: Body, from: Footing, to: Footing): boolean {
  const start = restingHeight(obstacles, body, from);
  if (start === undefined) return false;
  const rises = to.height - from.height > body.step ? [body.rise] : [0, body.rise];
  return rises.some((rise) => flies(obstacles, body, from, to, start, rise));
}

/**
 * Plays the jump as a player would, holding forward until over the target. The body is swept, so it
 * passes no wall however thin; it slides up and down walls, and a ceiling ends its rise.
 */
function flies(
  obstacles: readonly Obstacle[],
  body: Body,
  from: Footing,
  to: Footing,
  start: number,
  rise: number,
): boolean {
  const { gravity, player } = body;
  const span = spanOf(from.point, to.point);
  const toApex = Math.sqrt((2 * body.rise) / gravity);
  const seconds = Math.max(toApex / STEPS_TO_APEX, 0.02);
  const stride = Math.min(Math.max(player.speed * seconds, body.radius / 4) / (span || 1), 1);
  let apex = { height: from.height + rise, step: rise > 0 ? Math.round(toApex / seconds) : 0 };
  let [share, here, feet] = [0, from.point, start];
  for (let step = 1; step <= MOST_STEPS; step++) {
    const arc = apex.height - (gravity * ((step - apex.step) * seconds) ** 2) / 2;
    const isRising = step <= apex.step;
    if (isRising ? arc > feet : arc < feet) {
      const wanted = Math.max(arc, Math.min(feet, to.height));
      if (!obstacleIn(obstacles, body, [here, here], Math.min(feet, wanted), Math.max(feet, wanted)))
        feet = wanted;
      else if (isRising) apex = { height: feet, step };
    }
    const next = Math.min(share + stride, 1);
    const there = mix(from.point, to.point, next);
    if (!obstacleIn(obstacles, body, [here, there], feet)) [share, here] = [next, there];
    if (share === 1 && feet >= to.height - SLACK_METRES)
      return !obstacleIn(obstacles, body, [here, here], Math.min(to.height + body.knee, feet), feet);
    if (!isRising && arc < to.height - body.step) return false;
  }
  return false;
}
