import { boundsOfPositions } from '../math/bounds.ts';
import { cosineOfDegrees, sineOfDegrees } from '../math/rotation.ts';
import { add, scale, type Vec3 } from '../math/vector.ts';
import { joinedSurface } from './joined-surface.ts';
import type { ConvexPiece, SolidKind } from './kind.ts';
import { LARGEST_SIZE } from './parameter.ts';
import { pieceOfPolygons } from './polyhedron.ts';
import type { SizedSolid } from './solid.ts';
import type { Polygon } from './surface.ts';

export interface Stairs extends SizedSolid {
  readonly stepHeight: number;
  readonly turn: number;
  readonly well: number;
  readonly floating: boolean;
}

const FACES = ['tread', 'riser', 'left', 'right', 'bottom', 'front'];
export const MOST_STEPS = 1000;
const LEAST_TURN = 1;
const MOST_TURN_PER_STEP = 45;
/** Any farther round, and steps that reached the ground would wall in the first one. */
const MOST_GROUNDED_TURN = 270;

export const stepCountOf = ({ size, stepHeight }: Stairs): number =>
  Math.max(Math.round(size[1] / stepHeight), 1);

/** The line across the stairs between two steps. Each end is a function of height, counted in steps. */
interface Joint {
  left(level: number): Vec3;
  right(level: number): Vec3;
}

interface Step {
  readonly near: Joint;
  readonly far: Joint;
  /** The levels of its underside, of the next step's, and of its tread. */
  readonly base: number;
  readonly nextBase: number;
  readonly top: number;
}

/** Seen from above and to no scale: the left and right end of each joint, setting out toward −Z. */
function planOf({ turn, well }: Stairs, count: number, degrees: number): Vec3[][] {
  const hand = Math.sign(turn);
  // Under a quarter turn the radius grows, so that a slight turn is nearly straight.
  const middle = ((1 + well) / 2) * Math.max(1, 90 / degrees);
  return Array.from({ length: count + 1 }, (_, joint) =>
    [-1, 1].map((side): Vec3 => {
      if (degrees < LEAST_TURN) return [side, 0, -joint];
      const radius = middle + (side * hand * (1 - well)) / 2;
      const angle = (degrees * joint) / count;
      return [hand * radius * cosineOfDegrees(angle), 0, -radius * sineOfDegrees(angle)];
    }),
  );
}

function stepsOf(solid: Stairs): Step[] {
  const { size } = solid;
  // No level holds more. Only a preview, or a pose between two keys, can ask for them.
  const count = Math.min(stepCountOf(solid), MOST_STEPS);
  const degrees = Math.min(Math.abs(solid.turn), MOST_TURN_PER_STEP * count);
  const plan = planOf(solid, count, degrees);
  const { min, max } = boundsOfPositions(plan.flat(2));
  const joints = plan.map((ends): Joint => {
    const [left, right] = ends.map((end) => {
      const [x, z] = [0, 2].map(
        (axis) => size[axis] * ((end[axis] - min[axis]) / (max[axis] - min[axis]) - 0.5),
      );
      return (level: number): Vec3 => [x, size[1] * (level / count - 0.5), z];
    });
    return { left, right };
  });
  const floats = solid.floating || degrees > MOST_GROUNDED_TURN;
  const baseOf = (step: number): number => (floats ? Math.max(step - 1, 0) : 0);
  return joints.slice(1).map((far, step) => ({
    near: joints[step],
    far,
    base: baseOf(step),
    nextBase: step === count - 1 ? count : baseOf(step + 1),
    top: step + 1,
  }));
}

/** Tread, underside, riser and far end. The last two are cut to the levels given. */
function wrapOf({ near, far, base, top }: Step, riserFoot: number, endHead: number): Polygon[] {
  const wrap = [
    { face: 'tread', corners: [near.left(top), near.right(top), far.right(top), far.left(top)] },
    { face: 'bottom', corners: [far.left(base), far.right(base), near.right(base), near.left(base)] },
    {
      face: 'riser',
      corners: [near.left(riserFoot), near.right(riserFoot), near.right(top), near.left(top)],
    },
  ];
  const end = {
    face: 'front',
    corners: [far.right(base), far.left(base), far.left(endHead), far.right(endHead)],
  };
  return endHead > base ? [...wrap, end] : wrap;
}

/** `outline` gives polygons for the right side, from the near and the far end of a step. */
function flanksOf(
  { near, far }: Step,
  outline: (near: Joint['left'], far: Joint['left']) => Vec3[][],
): Polygon[] {
  return [
    ...outline(near.right, far.right).map((corners) => ({ face: 'right', corners })),
    ...outline(near.left, far.left).map((corners) => ({ face: 'left', corners: corners.toReversed() })),
  ];
}

/** A flank has a corner wherever a neighbouring step has one, so that no corner lies on an edge. */
function polygonsOf(step: Step): Polygon[] {
  const { base, nextBase, top } = step;
  const flanks = flanksOf(step, (near, far) =>
    [
      [near(top - 1), far(top), near(top)],
      top - 1 > base ? [near(base), far(top), near(top - 1)] : [],
      top > nextBase ? [near(base), far(nextBase), far(top)] : [],
      nextBase > base ? [near(base), far(base), far(nextBase)] : [],
    ].filter((corners) => corners.length > 0),
  );
  return [...wrapOf(step, top - 1, nextBase), ...flanks];
}

const pieceOf = (step: Step): ConvexPiece =>
  pieceOfPolygons([
    ...wrapOf(step, step.base, step.top),
    ...flanksOf(step, (near, far) => [[near(step.base), far(step.base), far(step.top)]]),
  ]);

/** A turn is steeper on its inside, so its slope is laid in lanes. */
const LANES = 4;

/** Sets of points whose hulls make a slope from the foot of the stairs to the far edge of their top step. */
export function slopesOf(solid: Stairs): Vec3[][] {
  const isStraight = Math.abs(solid.turn) < LEAST_TURN;
  const lanes = isStraight ? 1 : LANES;
  const across = ({ left, right }: Joint, level: number, lane: number): Vec3[] =>
    [lane / lanes, (lane + 1) / lanes].map((share) => {
      const [x, , z] = add(scale(left(level), 1 - share), scale(right(level), share));
      return [x, left(level)[1], z];
    });
  const slopes = stepsOf(solid).flatMap(({ near, far, base, top }) =>
    Array.from({ length: lanes }, (_, lane) => [
      ...across(near, base, lane),
      ...across(near, top - 1, lane),
      ...across(far, base, lane),
      ...across(far, top, lane),
    ]),
  );
  return isStraight ? [[...slopes[0], ...(slopes[1] ?? []), ...slopes.at(-1)!]] : slopes;
}

export const stairs: SolidKind<Stairs> = {
  id: 'stairs',
  title: 'Stairs',
  description: 'Steps that rise toward −Z, straight or turning.',
  parameters: [
    {
      key: 'stepHeight',
      label: 'Step height',
      description: `The height is shared out evenly among steps of about this much. Over ${MOST_STEPS} steps are refused.`,
      type: 'length',
      default: 0.2,
      min: 0.001,
      max: LARGEST_SIZE,
    },
    {
      key: 'turn',
      label: 'Turn',
      description: `To the left on the way up, or to the right if negative. At most ${MOST_TURN_PER_STEP}° a step.`,
      type: 'angle',
      default: 0,
      min: -3600,
      max: 3600,
    },
    {
      key: 'well',
      label: 'Well',
      description: 'The inner radius of a turn, as a share of the outer.',
      type: 'number',
      default: 0.4,
      min: 0.05,
      max: 0.95,
    },
    {
      key: 'floating',
      label: 'Floating',
      description: `Leaves the space under the steps open, as a turn of over ${MOST_GROUNDED_TURN}° always does.`,
      type: 'flag',
      default: false,
    },
  ],
  faces: FACES,
  drawing: { firstSize: [2, 2, 3], lengthAxis: 2, keepsSlope: true },
  mirrored: ({ turn }) => ({ turn: 0 - turn }),
  prototypeSize: (solid) => [2, stepCountOf(solid) * solid.stepHeight, 2],
  pieces: (solid) => stepsOf(solid).map(pieceOf),
  planeCount: (solid) => 6 * stepCountOf(solid),
  surface: (solid) => joinedSurface(FACES, stepsOf(solid).flatMap(polygonsOf)),
};
