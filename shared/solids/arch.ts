import { planeThrough } from '../math/plane.ts';
import { cosineOfDegrees, sineOfDegrees } from '../math/rotation.ts';
import { scale, type Vec3 } from '../math/vector.ts';
import { BOX_FACE_NAMES, pieceOfBounds } from './box-faces.ts';
import { joinedSurface, type Panel } from './joined-surface.ts';
import type { ConvexPiece, SolidKind } from './kind.ts';
import { coarserSides, isFaceted, ringError, SIDES, stretchNormal, type RoundSolid } from './round.ts';
import type { Surface } from './surface.ts';
import { THICKNESS, thicknessWithin } from './thickness.ts';

interface Arch extends RoundSolid {
  readonly thickness: number;
}

const FACES = [...BOX_FACE_NAMES, 'inner'];
/** The head of a low opening is flattened to this share of its height, so that it always has jambs. */
const MOST_HEAD_SHARE = 0.999;

/** The round solid of which the head is one half. */
const wholeRing = (solid: Arch): RoundSolid => ({ ...solid, sides: 2 * solid.sides });

function headOf({ size: [width, height], thickness }: Arch): {
  radius: number;
  rise: number;
  spring: number;
} {
  const radius = width / 2 - thicknessWithin(thickness, width);
  // There is no wall below the opening, so the crown may take all but a little of the height.
  const clear = height - thicknessWithin(thickness, 2 * height);
  const rise = Math.min(radius, MOST_HEAD_SHARE * clear);
  return { radius, rise, spring: clear - rise - height / 2 };
}

/** The outline of the opening at Z = 0, from the foot of the right jamb to that of the left. */
function openingOf(solid: Arch, sides: number): { point: Vec3; normal: Vec3 }[] {
  const { radius, rise, spring } = headOf(solid);
  const head = Array.from({ length: sides + 1 }, (_, corner) => {
    const [x, y] = [cosineOfDegrees((180 * corner) / sides), sineOfDegrees((180 * corner) / sides)];
    const point: Vec3 = [radius * x, spring + rise * y, 0];
    return { point, normal: stretchNormal([-x, -y, 0], [radius, rise, 1]) };
  });
  const [right, left] = [head[0], head[sides]].map(({ point, normal }) => ({
    point: [point[0], -solid.size[1] / 2, 0] as const,
    normal,
  }));
  return [right, ...head, left];
}

const atDepth = ([x, y]: Vec3, z: number): Vec3 => [x, y, z];

function surfaceOf(solid: Arch, sides: number): Surface {
  const [x, y, z] = scale(solid.size, 0.5);
  const opening = openingOf(solid, sides);
  const points = opening.map(({ point }) => point);
  const last = points.length - 1;
  // prettier-ignore
  const [lowRight, highRight, highLeft, lowLeft]: Vec3[] = [[x, -y, 0], [x, y, 0], [-x, y, 0], [-x, -y, 0]];

  // Each half of the head is joined to the corner above it, which leaves a keystone between them.
  const half = Math.floor(sides / 2);
  const elevation = [
    [lowRight, highRight, points[1], points[0]],
    [highLeft, lowLeft, points[last], points[last - 1]],
    [highRight, highLeft, ...points.slice(1 + half, last - half).toReversed()],
  ];
  for (let at = 1; at <= half; at++) {
    elevation.push(
      [highRight, points[at + 1], points[at]],
      [highLeft, points[last - at], points[last - at - 1]],
    );
  }

  const through = (face: string, from: Vec3, to: Vec3): Panel => ({
    face,
    corners: [atDepth(from, -z), atDepth(to, -z), atDepth(to, z), atDepth(from, z)],
  });
  return joinedSurface(FACES, [
    ...elevation.flatMap((corners) => [
      { face: 'back', corners: corners.map((corner) => atDepth(corner, z)) },
      { face: 'front', corners: corners.map((corner) => atDepth(corner, -z)).toReversed() },
    ]),
    through('bottom', points[0], lowRight),
    through('right', lowRight, highRight),
    through('top', highRight, highLeft),
    through('left', highLeft, lowLeft),
    through('bottom', lowLeft, points[last]),
    ...opening.slice(1).map(({ point, normal }, at) => ({
      ...through('inner', point, points[at]),
      normals: [normal, opening[at].normal, opening[at].normal, normal],
      // The jambs are flat, so the hats' relief needs to know where they end.
      isFacet: at === 0 || at === last - 1 || isFaceted(wholeRing(solid)),
    })),
  ]);
}

/** The two piers, and an upright strip over each side of the head. */
function piecesOf(solid: Arch): ConvexPiece[] {
  const [x, y, z] = scale(solid.size, 0.5);
  const head = openingOf(solid, solid.sides)
    .slice(1, -1)
    .map(({ point }) => point);
  const radius = head[0][0];
  const strips = head.slice(1).map((left, at) => {
    const right = head[at];
    const strip = pieceOfBounds({ min: [left[0], Math.min(left[1], right[1]), -z], max: [right[0], y, z] });
    const soffit = { ...planeThrough(left, right, atDepth(right, 1)), face: 'inner' };
    return strip.map((plane) => (plane.face === 'bottom' ? soffit : plane));
  });
  return [
    pieceOfBounds({ min: [-x, -y, -z], max: [-radius, y, z] }, { right: 'inner' }),
    pieceOfBounds({ min: [radius, -y, -z], max: [x, y, z] }, { left: 'inner' }),
    ...strips,
  ];
}

export const arch: SolidKind<Arch> = {
  id: 'arch',
  title: 'Arch',
  description: 'A wall with a round-headed opening through it along Z.',
  otherMirrorAxes: () => [2],
  parameters: [
    { ...THICKNESS, default: 0.5, description: 'Of the wall beside the opening and above it.' },
    { ...SIDES, default: 16, description: 'Flat sides in the head. Under 6, they are shaded as facets.' },
  ],
  faces: FACES,
  errorAxes: [1, 1, 0],
  hasSlabs: true,
  drawing: { firstSize: [3, 3, 0.5], lengthAxis: 0, reversible: true },
  prototypeSize: ({ size }) => [size[0], size[1], 2],
  pieces: piecesOf,
  planeCount: ({ sides }) => 6 * (sides + 2),
  surface: (solid) => surfaceOf(solid, solid.sides),
  coarser(solid) {
    const width = 2 * headOf(solid).radius;
    return coarserSides(wholeRing(solid)).map((sides) => ({
      surface: surfaceOf(solid, sides / 2),
      error: ringError(sides, width, width),
    }));
  },
};
