import type { LevelDocument } from '../../shared/level/document.ts';
import type { OrientedBox } from '../../shared/math/bounds.ts';
import type { Marker } from '../../shared/solids/marker.ts';
import { openLevel } from './open-level.ts';

export interface ShownMarker {
  readonly marker: Marker;
  readonly box: OrientedBox;
}

const known = new WeakMap<LevelDocument, { revision: number; shown: readonly ShownMarker[] }>();

/** Listed once for each change of the world. */
export function shownMarkers(): readonly ShownMarker[] {
  const { document, world } = openLevel();
  const last = known.get(document);
  if (last?.revision === world.revision) return last.shown;
  const shown = world
    .markers()
    .filter(({ id }) => world.shows(document.slotOf(id)!))
    .map((marker) => ({ marker, box: world.boxOf(marker) }));
  known.set(document, { revision: world.revision, shown });
  return shown;
}
