import { newPlace } from '../../../shared/level/draft.ts';
import { allowedPosition, EditRefused } from '../../../shared/level/edits/limits.ts';
import { addBand, padUnder, reviseTerrain } from '../../../shared/level/edits/terrain.ts';
import { newSolid } from '../../../shared/level/new-solid.ts';
import { centreOf } from '../../../shared/math/bounds.ts';
import type { Vec3 } from '../../../shared/math/vector.ts';
import { localPoint } from '../../../shared/solids/solid.ts';
import { isTerrain, type Terrain } from '../../../shared/solids/terrain.ts';
import type { TerrainPreset } from '../../../shared/terrain/presets.ts';
import { frameBounds } from '../../editor/framing.ts';
import { openLevel } from '../../editor/open-level.ts';
import { editOnce } from '../editing.ts';
import { selected } from '../selected.ts';

/** The first lies about the origin, and each further one beside the others. */
export function addTerrain({ title, fields: { kind, ...fields } }: TerrainPreset): void {
  const { world } = openLevel();
  const edges = world.terrains.all.map(({ slot }) => world.boundsAt(slot).max[0]);
  const x = edges.length === 0 ? 0 : Math.round(Math.max(...edges)) + fields.size[0] / 2;
  const add: Parameters<typeof editOnce>[1] = (draft) => {
    const place = { ...newPlace(draft, kind), name: title, position: allowedPosition([x, 0, 0]) };
    reviseTerrain(draft, newSolid(kind, { ...place, size: fields.size }) as Terrain, fields);
    return [place.id];
  };
  editOnce('Add Terrain', add, () => frameBounds(selected()!.bounds));
}

/** Of the terrains that reach under or over a point, the one whose origin is nearest in height. */
function terrainAt(point: Vec3): Terrain | undefined {
  const { world } = openLevel();
  return world.terrains.all
    .filter(({ slot }) => world.shows(slot))
    .map(({ solid }) => ({ solid, local: localPoint(solid, point) }))
    .filter(
      ({ solid: { size }, local }) => 2 * Math.abs(local[0]) <= size[0] && 2 * Math.abs(local[2]) <= size[2],
    )
    .sort((a, b) => Math.abs(a.local[1]) - Math.abs(b.local[1]))[0]?.solid;
}

export function levelGroundUnderSelection(): void {
  const { world } = openLevel();
  const { solids, bounds } = selected()!;
  editOnce('Level Ground', (draft) => {
    const boxes = solids.filter((solid) => !isTerrain(solid)).map((solid) => world.boxOf(solid));
    const terrain = solids.find(isTerrain) ?? terrainAt(centreOf(bounds));
    if (boxes.length === 0) throw new EditRefused('Select what is to stand on level ground.');
    if (!terrain) throw new EditRefused('There is no terrain under the selection.');
    if (terrain.locked) throw new EditRefused('The terrain is locked.');
    if (!draft.get(terrain.id)) throw new EditRefused('The terrain is part of a prefab. Enter that first.');
    addBand(draft, terrain, padUnder(terrain, boxes));
  });
}
