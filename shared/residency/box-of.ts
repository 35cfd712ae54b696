import type { LevelDocument } from '../level/document.ts';
import { findPrefab } from '../level/prefabs.ts';
import { boundsOfBoxes, centreOf, sizeOf, type Bounds, type OrientedBox } from '../math/bounds.ts';
import { basisFromRotation, rotate } from '../math/rotation.ts';
import { add, scale, ZERO } from '../math/vector.ts';
import { modelBoxOf } from '../models/model-box.ts';
import { formBoxOf } from '../solids/kinds.ts';
import { isMarker, markerBounds } from '../solids/marker.ts';
import { isMesh } from '../solids/mesh.ts';
import { isPlacement, type Placement } from '../solids/prefab.ts';
import type { Solid } from '../solids/solid.ts';
import { isTerrain } from '../solids/terrain.ts';
import { terrainBoundsOf } from '../terrain/field.ts';
import type { ModelLibrary } from './model-library.ts';

interface Sources {
  readonly document: LevelDocument;
  readonly models: ModelLibrary;
}

/** Any record's box, in world space and along its own axes. A solid's unit space is stretched to it. */
export function boxOf(record: Solid, sources: Sources): OrientedBox {
  if (isMesh(record)) return modelBoxOf(record, sources.models.find(record.source)?.bounds);
  if (isTerrain(record)) return boxAround(record, terrainBoundsOf(record));
  if (record.size)
    return {
      centre: record.position,
      basis: basisFromRotation(record.rotation),
      halfSize: scale(record.size, 0.5),
    };
  if (!isPlacement(record) && !isMarker(record)) return formBoxOf(record);
  return boxAround(record, isPlacement(record) ? boundsOfParts(record, sources) : markerBounds(record));
}

function boxAround(record: Solid, bounds: Bounds): OrientedBox {
  const basis = basisFromRotation(record.rotation);
  return {
    centre: add(record.position, rotate(basis, centreOf(bounds))),
    basis,
    halfSize: scale(sizeOf(bounds), 0.5),
  };
}

/** In the prefab's own space, so it does not vary with the rounding of the placement's pose. */
function boundsOfParts({ prefab }: Placement, sources: Sources): Bounds {
  const records = findPrefab(sources.document.settings.prefabs, prefab)?.records ?? [];
  return records.length > 0
    ? boundsOfBoxes(records.map((record) => boxOf(record, sources)))
    : { min: ZERO, max: ZERO };
}
