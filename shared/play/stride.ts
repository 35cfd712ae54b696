import type { PlayerMetrics } from '../level/players.ts';
import { RADIANS_PER_DEGREE } from '../math/rotation.ts';
import { length, normalise, scale, ZERO, type Vec3 } from '../math/vector.ts';
import { raised, type Body, type Span } from './body.ts';

export interface Footing {
  readonly feet: Vec3;
  /** The slot of the solid stood on. None in the air. */
  readonly floor: number | undefined;
}

interface Reach {
  /** How far above and below the feet a floor is still walked onto. */
  readonly legs: number;
  readonly drop: number;
  readonly height: number;
}

/** The body above the step is never thinner than this share of its height. */
const LEAST_TORSO = 0.1;
const STEEPEST_DEGREES = 70;
const MOST_PACES = 4;

/**
 * One level move on the ground. Only the body above the step's height is moved, and then let down onto
 * whatever is under it. So no seam in a floor is ever touched, and the step's limit is exact, which that
 * of Rapier's own autostep is not.
 */
export function stride(body: Body, metrics: PlayerMetrics, height: number, from: Vec3, move: Vec3): Footing {
  const legs = Math.min(metrics.step + body.skin / 2, height * (1 - LEAST_TORSO));
  const climb = length(move) * Math.tan(Math.min(metrics.slope, STEEPEST_DEGREES) * RADIANS_PER_DEGREE);
  // In paces so short that the steepest slope rises by less than a step in each.
  const paces = Math.min(Math.floor((climb + body.skin) / legs) + 1, MOST_PACES);
  const reach = { legs, height, drop: Math.max(legs, climb / paces) + body.skin };
  if (move === ZERO) return pace(body, reach, from, move);
  let footing: Footing = { feet: from, floor: undefined };
  for (let count = 0; count < paces; count++)
    footing = pace(body, reach, footing.feet, scale(move, 1 / paces));
  return footing;
}

function pace(body: Body, { legs, height, drop }: Reach, from: Vec3, move: Vec3): Footing {
  const torso: Span = [legs, height];
  const whole: Span = [0, height];

  const letDown = (at: Vec3, span: Span): Footing => {
    const contact = body.sweep(at, span, -(span[0] + drop));
    if (!contact) return { feet: at, floor: undefined };
    const feet = raised(at, span[0] - contact.metres);
    if (contact.isFloor) return { feet, floor: contact.slot };
    return { feet: feet[1] > at[1] ? feet : at, floor: undefined };
  };

  let moved = move === ZERO ? from : body.slide(from, torso, move);
  // An overhang presses the body down, where the floor leaves it no room to go.
  if (moved[1] < from[1] - body.skin / 5) moved = body.slide(from, torso, body.besideOverhang(move));
  let landed = letDown(moved, torso);
  if (landed.feet[1] <= Math.min(from[1], moved[1]) + body.skin / 5) return landed;
  if (landed.floor === undefined && move !== ZERO) {
    // A steep face is no obstacle if it is only the bevel of a low step.
    const beyond = letDown(body.slide(from, torso, scale(normalise(move), legs + length(move))), torso);
    const rise = beyond.feet[1] - from[1];
    if (beyond.feet[1] >= landed.feet[1] - body.skin && rise <= legs)
      landed = { feet: [moved[0], beyond.feet[1], moved[2]], floor: beyond.floor };
  }
  if (landed.floor !== undefined && landed.feet[1] - from[1] <= legs && body.fits(landed.feet, whole))
    return landed;
  // Too steep, or no headroom up there: the legs are stopped as well.
  const slid = body.slide(from, whole, move);
  const stopped = body.fits(slid, whole) ? slid : from;
  const footing = letDown(stopped, whole);
  return footing.floor === undefined ? (stillOn(body, from, stopped, whole) ?? footing) : footing;
}

/** At the foot of a steep slope the body touches both it and the floor, and stands. */
function stillOn(body: Body, from: Vec3, to: Vec3, span: Span): Footing | undefined {
  const under = body.sweep(from, span, -2 * body.skin);
  const isLevel = Math.abs(to[1] - from[1]) < body.skin;
  return under && isLevel ? { feet: [to[0], from[1], to[2]], floor: under.slot } : undefined;
}
