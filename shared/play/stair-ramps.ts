import { hullOf } from '../math/convex-hull.ts';
import { polyhedronOf } from '../math/convex.ts';
import type { Plane } from '../math/plane.ts';
import { add, scale, subtract, ZERO, type Vec3 } from '../math/vector.ts';
import { solidContains } from '../solids/analytic.ts';
import type { SizedSolid } from '../solids/solid.ts';
import { stairs } from '../solids/stairs.ts';

const middleOf = (points: readonly Vec3[]): Vec3 => scale(points.reduce(add), 1 / points.length);

/** In local space, a wedge before each step that is not cut away: together, a ramp over the steps' noses. */
export function rampsOver(solid: SizedSolid): Plane[][] {
  const steps = stairs.pieces(solid as never).flatMap((piece) => {
    const step = polyhedronOf(piece);
    if (typeof step === 'string') return [];
    const [tread, riser] = ['tread', 'riser'].map(
      (name) =>
        step.faces.find(({ side }) => side.face === name)?.corners.map((at) => step.corners[at]) ?? [],
    );
    return [{ tread, riser, nose: tread.filter((corner) => riser.includes(corner)) }];
  });
  const unplaced = { ...solid, position: ZERO, rotation: ZERO };
  return steps.flatMap(({ tread, riser, nose }, at) => {
    if (nose.length === 0 || !solidContains(unplaced, middleOf([...nose, ...tread, ...riser]))) return [];
    // The first wedge lies on the floor, and is as deep as a tread.
    const out = scale(subtract(middleOf(nose), middleOf(tread)), 2);
    const foot = riser.filter((corner) => !nose.includes(corner));
    const base = at > 0 ? steps[at - 1].tread : [...foot, ...foot.map((corner) => add(corner, out))];
    const wedge = hullOf([...nose, ...base]);
    return wedge ? [wedge] : [];
  });
}
