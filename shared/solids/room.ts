import { centredBounds, type Bounds } from '../math/bounds.ts';
import { perAxis, vectorAt, type Axis } from '../math/vector.ts';
import { BOX_FACE_NAMES, pieceOfBounds, polygonsOfBounds } from './box-faces.ts';
import { joinedSurface } from './joined-surface.ts';
import type { ConvexPiece, SolidKind } from './kind.ts';
import type { SizedSolid } from './solid.ts';
import type { Polygon } from './surface.ts';
import { THICKNESS, thicknessWithin } from './thickness.ts';

interface Room extends SizedSolid {
  readonly thickness: number;
  readonly slab: number;
  readonly floor: boolean;
  readonly ceiling: boolean;
}

/** In the order of the outer faces that they lie behind. */
const INNER_FACES = ['inner-left', 'inner-right', 'floor', 'ceiling', 'inner-front', 'inner-back'];
const FACES = [...BOX_FACE_NAMES, ...INNER_FACES];

const isOpen = ({ floor, ceiling }: Room, face: string): boolean =>
  (face === 'bottom' && !floor) || (face === 'top' && !ceiling);

function hollowOf({ size, thickness, slab, floor, ceiling }: Room): Bounds {
  const reach = (axis: Axis, isWalled: boolean): number =>
    size[axis] / 2 - (isWalled ? thicknessWithin(axis === 1 ? slab : thickness, size[axis]) : 0);
  return {
    min: perAxis((axis) => -reach(axis, axis !== 1 || floor)),
    max: perAxis((axis) => reach(axis, axis !== 1 || ceiling)),
  };
}

function polygonsOf(solid: Room): Polygon[] {
  const hollow = polygonsOfBounds(hollowOf(solid));
  return polygonsOfBounds(centredBounds(solid.size)).flatMap(({ face, corners }, side) => {
    const inner = hollow[side].corners;
    if (!isOpen(solid, face)) {
      return [
        { face, corners },
        { face: INNER_FACES[side], corners: inner.toReversed() },
      ];
    }
    return corners.map((corner, at) => {
      const next = (at + 1) % 4;
      return { face, corners: [corner, corners[next], inner[next], inner[at]] };
    });
  });
}

/** Slabs are taken off the box one by one: floor and ceiling, then the walls between them. */
function slabsOf(solid: Room): ConvexPiece[] {
  const hollow = hollowOf(solid);
  const box = centredBounds(solid.size);
  const rest = [[...box.min], [...box.max]];
  return [2, 3, 4, 5, 0, 1]
    .filter((side) => !isOpen(solid, BOX_FACE_NAMES[side]))
    .map((side) => {
      const [axis, end] = [side >> 1, side & 1];
      const slab = rest.map((corner) => [...corner]);
      slab[1 - end][axis] = rest[end][axis] = (end ? hollow.max : hollow.min)[axis];
      const [min, max] = slab.map((corner) => vectorAt(corner, 0));
      return pieceOfBounds({ min, max }, { [BOX_FACE_NAMES[side ^ 1]]: INNER_FACES[side] });
    });
}

export const room: SolidKind<Room> = {
  id: 'room',
  title: 'Room',
  description: 'A hollow box: four walls, a floor and a ceiling.',
  otherMirrorAxes: ({ floor, ceiling }) => (floor === ceiling ? [1, 2] : [2]),
  parameters: [
    THICKNESS,
    {
      ...THICKNESS,
      key: 'slab',
      label: 'Slab',
      description: 'The thickness of the floor and of the ceiling. It stops just short of half the height.',
    },
    { key: 'floor', label: 'Floor', description: 'Whether it is closed below.', type: 'flag', default: true },
    {
      key: 'ceiling',
      label: 'Ceiling',
      description: 'Whether it is closed above.',
      type: 'flag',
      default: true,
    },
  ],
  faces: FACES,
  hasSlabs: true,
  drawing: { firstSize: [6, 3, 6] },
  prototypeSize: ({ size }) => size,
  pieces: slabsOf,
  surface: (solid) => joinedSurface(FACES, polygonsOf(solid)),
};
