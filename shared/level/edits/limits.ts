import { AXES, type Vec3 } from '../../math/vector.ts';
import { kindOf } from '../../solids/kinds.ts';
import { mesh } from '../../solids/mesh.ts';
import { FARTHEST_POSITION, LARGEST_SIZE, SMALLEST_SIZE } from '../../solids/parameter.ts';
import { MOST_SOLIDS } from '../format/level.ts';

/** Ends an edit that would make a record the reader refuses. Its transaction then changes nothing. */
export class EditRefused extends Error {}

export function allowedPosition(position: Vec3): Vec3 {
  const farthest = Math.max(Math.abs(position[0]), Math.abs(position[1]), Math.abs(position[2]));
  if (farthest <= FARTHEST_POSITION) return position;
  throw new EditRefused(`A solid must stay within ${FARTHEST_POSITION / 1000} km of the origin.`);
}

export function allowedSize(kind: string, size: Vec3): Vec3 {
  const { sheet } = kindOf({ kind });
  const smallest = kind === mesh.id ? 0 : SMALLEST_SIZE;
  const fits = (extent: number): boolean => extent >= smallest && extent <= LARGEST_SIZE;
  if (AXES.every((axis) => (sheet && axis === 1) || fits(size[axis]))) {
    return sheet ? [size[0], 0, size[2]] : size;
  }
  throw new EditRefused(`A size must be from ${SMALLEST_SIZE * 1000} mm to ${LARGEST_SIZE / 1000} km.`);
}

export function requireRoomFor(solids: number): void {
  if (solids > MOST_SOLIDS)
    throw new EditRefused(`A level holds at most ${MOST_SOLIDS.toLocaleString('en')} solids.`);
}
