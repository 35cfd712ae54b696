import { sizeOf } from '../../math/bounds.ts';
import { heightAbove } from '../../math/plane.ts';
import { enclosureOf, MOST_PLANES, type Brush } from '../../solids/brush.ts';
import { LARGEST_SIZE, SMALLEST_SIZE } from '../../solids/parameter.ts';
import type { Fault } from '../problem.ts';
import { listOf, type ValueType } from '../value-types.ts';
import { PLANE } from './fields.ts';

/** Under the smallest size, so that a slanted part of the smallest box is still a brush. */
const THINNEST_METRES = SMALLEST_SIZE / 10;
const SIDE_RULE = 'A brush is the points where n·p ≤ d for every plane, so each normal must point outward.';

const PLANE_LIST = listOf(PLANE, MOST_PLANES);

export const PLANES: ValueType = {
  schema: { ...PLANE_LIST.schema, minItems: 4 },
  check: (value, key) => PLANE_LIST.check(value, key) ?? checkEnclosure(value as Brush['planes']),
};

function checkEnclosure(planes: Brush['planes']): Fault | undefined {
  const enclosure = enclosureOf(planes);
  if (enclosure === 'unbounded') {
    return { path: [], cause: 'the brush is unbounded', fix: 'Add a plane on the side that is open.' };
  }
  if (enclosure === 'empty') return { path: [], cause: 'the brush is empty, with no volume', fix: SIDE_RULE };
  const { sides, bounds, polyhedron } = enclosure;
  if (
    sides.some((side) => polyhedron.corners.every((corner) => heightAbove(side, corner) > -THINNEST_METRES))
  ) {
    return { path: [], cause: `the brush is all but empty, under ${THINNEST_METRES * 1000} mm thick` };
  }
  return Math.max(...sizeOf(bounds)) > LARGEST_SIZE
    ? { path: [], cause: `the brush is over ${LARGEST_SIZE / 1000} km across` }
    : undefined;
}
