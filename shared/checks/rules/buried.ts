import { without } from '../../carving/pieces-of.ts';
import { boundsMeet } from '../../math/bounds.ts';
import { polyhedronOf, type Polyhedron } from '../../math/convex.ts';
import type { FacePlane } from '../../solids/kind.ts';
import { isSeen } from '../../solids/solid.ts';
import { fixOf, titleOf, type Check } from '../check.ts';
import { worldPiecesOf, type Piece } from '../pieces.ts';
import { isCovered } from '../probes.ts';

/** A face that is flush with its cover is still seen, so a solid must be this deep to be buried. */
const DEPTH_METRES = 0.002;
const MOST_SCRAPS = 200;

const planesOf = ({ faces }: Piece, growth = 0): FacePlane[] =>
  faces.map(({ side: { normal, offset } }) => ({ normal, offset: offset + growth, face: '' }));

function isFilled(piece: Piece, covers: readonly Piece[]): boolean {
  const whole = polyhedronOf(planesOf(piece, DEPTH_METRES));
  if (typeof whole === 'string') return false;
  let scraps: Polyhedron<FacePlane>[] = [whole];
  for (const cover of covers) {
    if (scraps.length === 0 || scraps.length > MOST_SCRAPS) break;
    if (boundsMeet(cover.bounds, piece.bounds, DEPTH_METRES))
      scraps = scraps.flatMap((scrap) => without(scrap, planesOf(cover)));
  }
  return scraps.length === 0;
}

export const buried: Check = {
  id: 'buried',
  title: 'Buried solids',
  severity: 'info',
  ofSolid({ solid, box }, { index, neighbours }) {
    // One that is only walled in by others still fills its place, so its middle must be in another.
    const isCover = (other: typeof solid): boolean => other !== solid && other.role === 'solid';
    if (!isSeen(solid) || neighbours.length === 0 || !isCovered(index, box.centre, isCover)) return [];
    const pieces = worldPiecesOf(solid);
    const isShown = ({ corners }: Piece): boolean =>
      corners.some((corner) => !isCovered(index, corner, isCover));
    if (pieces.some(isShown)) return [];
    const covers = neighbours.flatMap((other) => (isCover(other.solid) ? worldPiecesOf(other.solid) : []));
    if (pieces.length === 0 || !pieces.every((piece) => isFilled(piece, covers))) return [];
    const fix = solid.properties ? undefined : fixOf(solid, 'Delete it');
    return [
      {
        message: `${titleOf(solid)} is wholly inside other solids.`,
        position: box.centre,
        ids: [solid.id],
        fix,
      },
    ];
  },
};
