import { add, type Vec3 } from '../../shared/math/vector.ts';
import { turnPoint } from './piece.ts';

/** What `setCamera` takes. */
export interface Pose {
  readonly eye: Vec3;
  readonly target: Vec3;
  readonly fov: number;
}

export const PATH_NAMES = ['street', 'aerial'] as const;
export type PathName = (typeof PATH_NAMES)[number];

/** The square that a level stands on. */
export interface Site {
  /** At ground level. */
  readonly centre: Vec3;
  readonly halfWidth: number;
  /** How far beside the centre the street runs. */
  readonly streetOffset: number;
  readonly turnDegrees: number;
}

export const FIELD_OF_VIEW = 60;
const EYE_HEIGHT = 1.7;

/** Each gives a view in the site's own frame, for a fraction of the way along. */
const PATHS: Record<PathName, (site: Site, along: number) => [eye: Vec3, target: Vec3]> = {
  // From near one edge to just past the middle, glancing to each side twice.
  street({ halfWidth, streetOffset }, along) {
    const eye: Vec3 = [streetOffset, EYE_HEIGHT, halfWidth * (0.9 * along - 0.8)];
    return [eye, add(eye, turnPoint([0, 0.5, 10], 40 * Math.sin(4 * Math.PI * along)))];
  },
  // One orbit, with nearly the whole site in view.
  aerial: ({ halfWidth }, along) => [
    turnPoint([1.5 * halfWidth, 1.1 * halfWidth + 20, 0], 17 + 360 * along),
    [0, -0.15 * halfWidth, 0],
  ],
};

export const posesAlong = (path: PathName, site: Site, count: number): Pose[] =>
  Array.from({ length: count }, (_, index) => {
    // Uneven steps, so that a short path does not meet the glances at the same point each time.
    const along = (index + ((0.5 + index * 0.618) % 1)) / count;
    const [eye, target] = PATHS[path](site, along).map((point) =>
      add(turnPoint(point, site.turnDegrees), site.centre),
    );
    return { eye, target, fov: FIELD_OF_VIEW };
  });
