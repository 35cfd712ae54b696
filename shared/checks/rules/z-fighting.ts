import type { Solid } from '../../solids/solid.ts';
import { titleOf, type Check } from '../check.ts';
import { overlapsOf, type Overlap } from '../facing-faces.ts';
import type { LevelIndex } from '../level-index.ts';
import { middleOf, mix } from '../outline.ts';
import type { PieceSide } from '../pieces.ts';
import { isCovered } from '../probes.ts';
import { add, scale, type Vec3 } from '../../math/vector.ts';
import { isCopyOf } from './duplicate.ts';

const COPLANAR_METRES = 0.0002;
const OFF_FACE_METRES = 0.01;
const VIEWING_METRES = 0.1;

const materialOf = (solid: Solid, { face = '' }: PieceSide): string =>
  solid.faces?.[face]?.material ?? solid.material;

function seenPointOf({ outline, toWorld, side }: Overlap, index: LevelIndex): Vec3 | undefined {
  const middle = middleOf(outline);
  // Nobody looks up at the underside of what stands on the ground plane, or lies under it.
  if (side.normal[1] < -0.99 && toWorld(middle, 0)[1] <= COPLANAR_METRES) return undefined;
  const seen = [middle, ...outline.map((corner) => mix(middle, corner, 0.8))].find(
    (point) => !isCovered(index, toWorld(point, OFF_FACE_METRES)),
  );
  return seen && toWorld(seen, 0);
}

export const zFighting: Check = {
  id: 'z-fighting',
  title: 'Faces that flicker',
  severity: 'warning',
  ofSolid(subject, { index, neighbours }) {
    const { solid } = subject;
    const rivals = neighbours.filter(
      (other) =>
        (solid.faces ?? other.solid.faces ?? other.solid.material !== solid.material) &&
        !isCopyOf(solid, other.solid),
    );
    const seen = overlapsOf(subject, rivals, 1, [-COPLANAR_METRES, COPLANAR_METRES])
      .filter(({ side, other, otherSide }) => materialOf(solid, side) !== materialOf(other.solid, otherSide))
      .flatMap((overlap) => {
        const position = seenPointOf(overlap, index);
        return position ? { position, overlap, other: overlap.other.solid } : [];
      });
    if (seen.length === 0) return [];
    const others = [...new Set(seen.map(({ other }) => other))];
    const rest = others.length > 1 ? ` and ${others.length - 1} more` : '';
    const message = `${titleOf(solid)} shares a face with ${titleOf(others[0])}${rest}, in another material.`;
    const [{ position, overlap }] = seen;
    // A map is sealed, and its compiler throws away all that faces the outside.
    const isFromMap =
      Object.values(solid.faces ?? {}).some(({ alignment }) => alignment) ||
      others.some(({ faces }) => faces?.[overlap.otherSide.face ?? '']?.alignment);
    const seenFrom = isFromMap ? add(position, scale(overlap.side.normal, VIEWING_METRES)) : undefined;
    const likeness = [materialOf(solid, overlap.side), materialOf(others[0], overlap.otherSide)]
      .toSorted()
      .join('\n');
    return [{ message, position, seenFrom, likeness, ids: [solid, ...others].map(({ id }) => id) }];
  },
};
