import { shiftedVector } from '../../level/edits/tidy.ts';
import { dot, perAxis, scale } from '../../math/vector.ts';
import { fixOf, metres, titleOf, type Check, type Finding, type Fix } from '../check.ts';
import { overlapsOf, type Overlap } from '../facing-faces.ts';
import type { LevelIndex, Placed } from '../level-index.ts';
import { after, mix, outwardOf, type Point } from '../outline.ts';
import { isCovered } from '../probes.ts';
import { findKind, fillsBox } from '../../solids/kinds.ts';

/** Less than this comes of rounding positions to a millimetre. */
const CRACK_METRES = [0.0007, 0.0201] as const;
const PAST_EDGE_METRES = 0.03;

/** A sheet or a decoration is lifted off a surface on purpose. */
const isStructure = ({ solid }: Placed): boolean => solid.role === 'solid' && !findKind(solid.kind)?.sheet;

/** The middle of an edge where the crack is empty, and opens onto the air. */
function mouthOf({ outline, gap, toWorld }: Overlap, index: LevelIndex): Point | undefined {
  for (const [at, from] of outline.entries()) {
    const [middle, outward] = [mix(from, after(outline, at), 0.5), outwardOf(from, after(outline, at))];
    const isOpen = (by: number, lift: number): boolean =>
      !isCovered(index, toWorld([middle[0] + by * outward[0], middle[1] + by * outward[1]], lift));
    const isRoomy = [-PAST_EDGE_METRES, gap + PAST_EDGE_METRES].some((lift) =>
      isOpen(PAST_EDGE_METRES, lift),
    );
    if (isRoomy && isOpen(-0.005, gap / 2) && isOpen(PAST_EDGE_METRES, gap / 2)) return middle;
  }
  return undefined;
}

/** A plain box is stretched, as moving it would only open a crack on its other side. */
function closing({ solid, box }: Placed, { side: { normal }, gap }: Overlap): Fix | undefined {
  if (!fillsBox(solid))
    return fixOf(solid, 'Close the crack', { position: shiftedVector(solid.position, scale(normal, gap)) });
  const growth = perAxis((axis) => gap * Math.round(Math.abs(dot(box.basis[axis], normal))));
  const position = shiftedVector(solid.position, scale(normal, gap / 2));
  return fixOf(solid, 'Close the crack', { position, size: shiftedVector(solid.size!, growth) });
}

export const crack: Check = {
  id: 'crack',
  title: 'Hairline cracks',
  severity: 'warning',
  ofSolid(subject, { index, neighbours }) {
    if (!isStructure(subject)) return [];
    const findings = new Map<string, Finding>();
    for (const overlap of overlapsOf(subject, neighbours.filter(isStructure), -1, CRACK_METRES)) {
      const { other, gap, side } = overlap;
      // One finding for each side of the subject, however many solids face it.
      const key = side.normal.map((part) => part.toFixed(2)).join();
      const mouth = !findings.has(key) && mouthOf(overlap, index);
      if (!mouth) continue;
      findings.set(key, {
        message: `There is a crack of ${metres(gap)} between ${titleOf(subject.solid)} and ${titleOf(other.solid)}.`,
        position: overlap.toWorld(mouth, gap / 2),
        ids: [subject.solid.id, other.solid.id],
        fix: closing(subject, overlap),
      });
    }
    return [...findings.values()];
  },
};
