import type { Vec3 } from '../../math/vector.ts';
import type { Marker } from '../../solids/marker.ts';
import { blocks } from '../../solids/solid.ts';
import { isTerrain } from '../../solids/terrain.ts';
import { raycastTerrain } from '../../terrain/trace.ts';
import type { LevelIndex } from '../level-index.ts';
import { obstacleIn } from './jump.ts';
import type { NavMesh } from './nav-mesh.ts';
import { planOf } from './obstacle.ts';
import { SIGHT } from './reach.ts';
import { ANY_HEIGHT } from './tile.ts';

/** As in Play, a spawn that a hill has grown over starts on top of it, unless it has a floor of its own. */
export async function surfaced(spawn: Marker, mesh: NavMesh, index: LevelIndex): Promise<Marker> {
  const [x, y, z] = spawn.position;
  let top = y;
  const lands = new Set<string>();
  for (const placed of index.near({ min: spawn.position, max: [x, ANY_HEIGHT, z] })) {
    const { solid } = placed;
    if (!isTerrain(solid) || !blocks(solid)) continue;
    const origin: Vec3 = [x, index.boundsOf(placed).max[1] + 1, z];
    const hit = raycastTerrain(solid, { origin, direction: [0, -1, 0] }, 'ground');
    if (!hit || origin[1] - hit.distance <= y) continue;
    top = Math.max(top, origin[1] - hit.distance);
    lands.add(solid.id);
  }
  if (lands.size === 0) return spawn;
  const point = planOf(spawn.position);
  const [{ obstacles }] = await mesh.tilesAt(point, 0);
  const others = obstacles.filter(({ id }) => !lands.has(id));
  return obstacleIn(others, SIGHT, [point, point], -ANY_HEIGHT, y)
    ? spawn
    : { ...spawn, position: [x, top, z] };
}
