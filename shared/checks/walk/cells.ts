import {
  extentOf,
  extentsMeet,
  outlineAround,
  outside,
  widened,
  type Extent,
  type Outline,
} from '../outline.ts';
import type { Piece } from '../pieces.ts';
import { SLACK_METRES, type Body } from './body.ts';
import { heightOn, inclineOf, planOf, shadowOf, type Incline, type Obstacle } from './obstacle.ts';

/** A face that is flat enough to stand on. */
export interface Floor {
  readonly outline: Outline;
  readonly incline: Incline;
  /** The metres by which the true ground may stand above it. */
  readonly roughness?: number;
  /** The convex piece that it is a face of, which cannot stand in its way. */
  readonly piece?: Obstacle;
}

/** A polygon of the navigation mesh: the middle of the player can be anywhere over it. */
export interface Cell extends Floor {
  readonly extent: Extent;
}

/** Cells this near are joined. */
export const SEAM_METRES = 0.004;
/** What is too high to step over keeps cells this far off, so that no seam is joined through it. */
const SHIN_METRES = 0.01;

export const floorsOfPiece = (piece: Piece, body: Body): Floor[] =>
  piece.faces
    .filter(({ side }) => side.normal[1] >= body.leastUp)
    .map(({ side, corners: loop }) => ({
      outline: outlineAround(loop.map((at) => planOf(piece.corners[at]))),
      incline: inclineOf(side),
      piece,
    }));

export function heightRangeOf({ outline, incline }: Floor): [low: number, high: number] {
  const heights = outline.map((point) => heightOn(incline, point));
  return [Math.min(...heights), Math.max(...heights)];
}

/** What is left of a floor where the body has room. `obstacles` should have the largest first. */
export function cellsOf(floor: Floor, obstacles: readonly Obstacle[], body: Body): Cell[] {
  const { incline, roughness = 0 } = floor;
  const [low, high] = heightRangeOf(floor);
  const spread = Math.hypot(incline[0], incline[1]) * body.radius;
  const step = Math.max(body.step, roughness);
  const knee = Math.min(body.knee + roughness, 0.9 * body.height);
  let cells: Cell[] = [{ ...floor, extent: extentOf(floor.outline) }];

  const takeAway = (shadow: Outline, radius: number): void => {
    if (shadow.length < (radius > 0 ? 1 : 3)) return;
    const hole = widened(shadow, radius);
    const extent = extentOf(hole);
    cells = cells.flatMap((cell) =>
      extentsMeet(cell.extent, extent)
        ? outside(cell.outline, hole).map((outline) =>
            outline === cell.outline ? cell : { ...floor, outline, extent: extentOf(outline) },
          )
        : cell,
    );
  };

  for (const obstacle of obstacles) {
    if (obstacle === floor.piece) continue;
    const { min, max } = obstacle.bounds;
    if (max[1] <= low - spread + SLACK_METRES || min[1] >= high + spread + body.height) continue;
    const upper = shadowOf(obstacle, incline, knee, body.height - SLACK_METRES);
    takeAway(upper, body.radius);
    const middle = shadowOf(obstacle, incline, step, Math.max(knee, step) + SLACK_METRES);
    if (middle !== upper) takeAway(middle, SHIN_METRES);
    // Low things are stepped onto, but the floor under them is no longer the ground.
    const lower = roughness > 0 ? middle : shadowOf(obstacle, incline, SLACK_METRES, step + SLACK_METRES);
    if (lower !== middle) takeAway(lower, 0);
    if (cells.length === 0) break;
  }
  return cells;
}
