import { tidyVector } from '../../../shared/level/edits/tidy.ts';
import type { Vec3 } from '../../../shared/math/vector.ts';
import { convexBodyOf } from '../../../shared/solids/convex-form.ts';
import type { Solid } from '../../../shared/solids/solid.ts';
import { meanOf, worldCornersOf, type Body } from '../body-marks.ts';

/** A corner, edge or face of a convex solid, by which it is reshaped. */
export interface Grip {
  readonly sort: 'corner' | 'edge' | 'face';
  readonly solid: Solid;
  /** Indices into the corners of the solid's body, and where those are in the world. */
  readonly corners: readonly number[];
  readonly outline: readonly Vec3[];
  readonly middle: Vec3;
  /** The planes that meet in it. */
  readonly sides: readonly Body['faces'][number]['side'][];
  /** Grips of several solids that lie in one place have one key, and move as one. */
  readonly key: string;
}

export const keyOfGrip = (sort: Grip['sort'], middle: Vec3): string =>
  `${sort} ${tidyVector(middle).map((metres) => Math.round(metres * 1e4))}`;

const known = new WeakMap<Solid, readonly Grip[]>();

/** None, unless the solid is convex. */
export function gripsOf(solid: Solid): readonly Grip[] {
  const body = convexBodyOf(solid);
  const grips = known.get(solid) ?? (body ? gripsOfBody(solid, body) : []);
  known.set(solid, grips);
  return grips;
}

function gripsOfBody(solid: Solid, body: Body): Grip[] {
  const world = worldCornersOf(solid, body);
  const grips = new Map<string, Grip>();
  for (const { side, corners: loop } of body.faces) {
    const edges = loop.map((from, at) => [from, loop[(at + 1) % loop.length]].sort((a, b) => a - b));
    for (const corners of [loop, ...edges, ...loop.map((corner) => [corner])]) {
      const sort = corners === loop ? 'face' : corners.length === 2 ? 'edge' : 'corner';
      const outline = corners.map((corner) => world[corner]);
      const middle = meanOf(outline);
      const sides = [...(grips.get(String(corners))?.sides ?? []), side];
      grips.set(String(corners), {
        sort,
        solid,
        corners,
        outline,
        middle,
        sides,
        key: keyOfGrip(sort, middle),
      });
    }
  }
  return [...grips.values()];
}
