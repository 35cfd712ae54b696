import { boxAround, cornersOf, type OrientedBox } from '../../math/bounds.ts';
import { basisFromRotation, RADIANS_PER_DEGREE, rotate, unrotate } from '../../math/rotation.ts';
import { localPoint } from '../../solids/solid.ts';
import type { Band, Terrain } from '../../solids/terrain.ts';
import { fieldOf } from '../../terrain/field.ts';
import type { Draft } from '../draft.ts';
import { idSource } from '../free-id.ts';
import { describeProblem } from '../problem.ts';
import { reviseSolid } from '../read-solid.ts';
import { EditRefused } from './limits.ts';
import { tidy } from './tidy.ts';

/** Level ground reaches this far past what stands on it. */
const APRON_METRES = 1;
const LEAST_RIM_METRES = 4;
/** A rim is this many times as wide as it is high, which leaves it gentle enough to walk. */
const RIM_PER_HEIGHT = 3;

/** Checked as a file is, and refused with the reader's message. */
export function reviseTerrain(draft: Draft, terrain: Terrain, fields: Partial<Terrain>): void {
  const read = reviseSolid(terrain, fields, draft.settings);
  if (!read.ok) throw new EditRefused(describeProblem(read.problem));
  draft.put(read.solid);
}

export const reviseBand = (draft: Draft, terrain: Terrain, index: number, fields: Partial<Band>): void =>
  reviseTerrain(draft, terrain, { bands: terrain.bands.with(index, { ...terrain.bands[index], ...fields }) });

export function addBand(draft: Draft, terrain: Terrain, band: Band): void {
  const id = idSource(terrain.bands.flatMap((each) => each.id ?? []))(band.type);
  reviseTerrain(draft, terrain, { bands: [...terrain.bands, { id, ...band }] });
}

/** The pad on which these boxes stand level. It is turned as the first of them is. */
export function padUnder(terrain: Terrain, boxes: readonly OrientedBox[]): Band {
  const terrainBasis = basisFromRotation(terrain.rotation);
  const [x, , z] = unrotate(terrainBasis, boxes[0].basis[0]);
  const angle = Math.hypot(x, z) < 1e-6 ? 0 : tidy(Math.atan2(-z, x) / RADIANS_PER_DEGREE);
  const [across, up, along] = basisFromRotation([0, angle, 0]).map((axis) => rotate(terrainBasis, axis));
  const box = boxAround(boxes, [across, up, along]);
  const centre = localPoint(terrain, box.centre);
  const height = tidy(centre[1] - box.halfSize[1]);
  const field = fieldOf(terrain, 'ground');
  const steps = cornersOf(box)
    .map((corner) => localPoint(terrain, corner))
    .map((corner) => Math.abs(field.height(corner[0], corner[2]) - height));
  return {
    type: 'pad',
    x: tidy(centre[0]),
    z: tidy(centre[2]),
    height,
    width: tidy(2 * (box.halfSize[0] + APRON_METRES)),
    length: tidy(2 * (box.halfSize[2] + APRON_METRES)),
    angle,
    rim: Math.max(LEAST_RIM_METRES, Math.ceil(RIM_PER_HEIGHT * Math.max(...steps))),
  };
}
