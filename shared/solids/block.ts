import { AXES, perAxis, type Axis, type Vec3 } from '../math/vector.ts';
import { BOX_FACE_NAMES, BOX_FACES } from './box-faces.ts';
import type { SolidKind } from './kind.ts';
import { LARGEST_SIZE } from './parameter.ts';
import { pieceOfPolygons, polyhedron } from './polyhedron.ts';
import type { SizedSolid } from './solid.ts';
import { surfaceOfPolygons, type Polygon } from './surface.ts';
import { THICKEST_SHARE } from './thickness.ts';

interface Block extends SizedSolid {
  readonly bevel?: number;
}

const FACES = [...BOX_FACE_NAMES, 'bevel'];
/** In metres. Rounding would turn the faces of a finer one any way. */
const FINEST_BEVEL = 1e-6;
const plain = polyhedron(BOX_FACES);

const bevelOf = ({ bevel = 0, size }: Block): number =>
  bevel >= FINEST_BEVEL ? Math.min(bevel, THICKEST_SHARE * Math.min(...size)) : 0;

function bevelledPolygons(solid: Block): Polygon[] {
  const bevel = bevelOf(solid);
  /** Each corner of the box becomes three, one on the face across each axis. */
  const on = (across: number, corner: Vec3): Vec3 =>
    perAxis((axis) => corner[axis] * (solid.size[axis] / 2 - (axis === across ? 0 : bevel)));
  const polygons: Polygon[] = [];
  BOX_FACE_NAMES.forEach((face, at) => {
    const own = (at >> 1) as Axis;
    const corners = BOX_FACES[face];
    polygons.push({ face, corners: corners.map((corner) => on(own, corner)) });
    corners.forEach((from, edge) => {
      const to = corners[(edge + 1) % 4];
      const beside = AXES.find((axis) => axis !== own && from[axis] === to[axis])!;
      // Two faces share each edge, and the two across X hold all the corners between them.
      if (beside < own) return;
      polygons.push({
        face: 'bevel',
        corners: [on(own, to), on(own, from), on(beside, from), on(beside, to)],
      });
      if (own === 0) {
        polygons.push({ face: 'bevel', corners: [on(beside, from), on(own, from), on(3 - beside, from)] });
      }
    });
  });
  return polygons;
}

export const block: SolidKind<Block> = {
  id: 'block',
  title: 'Block',
  description: 'The whole box.',
  otherMirrorAxes: () => [1, 2],
  parameters: [
    {
      key: 'bevel',
      label: 'Bevel',
      description: 'How far every edge is cut back, at 45°. It stops just short of half the least size.',
      type: 'length',
      default: 0,
      min: 0,
      max: LARGEST_SIZE,
    },
  ],
  faces: FACES,
  hasSlabs: true,
  fillsBox: ({ bevel }) => !bevel,
  prototypeSize: ({ bevel, size }) => (bevel ? size : undefined),
  pieces: (solid) => (bevelOf(solid) ? [pieceOfPolygons(bevelledPolygons(solid))] : plain.pieces(solid)),
  planeCount: (solid) => (bevelOf(solid) ? 26 : 6),
  surface: (solid) =>
    bevelOf(solid) ? surfaceOfPolygons(FACES, bevelledPolygons(solid)) : plain.surface(solid),
};
