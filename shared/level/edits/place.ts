import type { OrientedBox } from '../../math/bounds.ts';
import { scale } from '../../math/vector.ts';
import { newSolid } from '../new-solid.ts';
import { newPlace, type Draft } from '../draft.ts';
import { rotationFromBasis } from './euler.ts';
import { allowedPosition, allowedSize } from './limits.ts';
import { tidyVector } from './tidy.ts';

/** Adds a solid that fills the box, and returns its id. */
export function placeSolid(draft: Draft, kind: string, material: string, box: OrientedBox): string {
  const place = newPlace(draft, kind);
  const size = allowedSize(kind, tidyVector(scale(box.halfSize, 2)));
  const position = allowedPosition(tidyVector(box.centre));
  draft.put(newSolid(kind, { ...place, material, position, rotation: rotationFromBasis(box.basis), size }));
  return place.id;
}
