import { pick } from '../../../shared/residency/pick.ts';
import { localPoint } from '../../../shared/solids/solid.ts';
import type { Band, Terrain } from '../../../shared/solids/terrain.ts';
import { pad } from '../../../shared/terrain/bands/pad.ts';
import { fieldOf } from '../../../shared/terrain/field.ts';
import { openLevel } from '../../editor/open-level.ts';
import { snapLength } from '../grid.ts';
import { rayAhead } from '../landing.ts';

export interface Wave {
  readonly amplitude: number;
  readonly frequency: number;
  readonly direction?: readonly [number, number];
  readonly phase?: number;
}

export const FIRST_WAVE: Wave = { amplitude: 2, frequency: 0.1 };
/** A pad with a `path`, which the editor offers as a band of its own. */
export const PATH = { id: 'path', title: 'Path', description: 'Levels the ground along a line of points.' };
const LEG_METRES = 20;

/** One that shows at once: a pad or a path lies on the ground in the middle of the view. */
export function newBandOf(terrain: Terrain, type: string): Band {
  if (type === 'cosines') return { type, terms: [FIRST_WAVE] };
  if (type !== pad.id && type !== PATH.id) return { type, seed: terrain.bands.length + 1 };
  const hit = pick(openLevel().world, rayAhead(), ({ id }) => id === terrain.id);
  const [x, , z] = hit ? localPoint(terrain, hit.point).map(snapLength) : [0, 0, 0];
  const groundAt = (along: number): number => snapLength(fieldOf(terrain, 'ground').height(x + along, z));
  const place = { type: pad.id, x, z, height: groundAt(0) };
  if (type === pad.id) return place;
  const path = [-LEG_METRES, 0, LEG_METRES].map((along) => [
    along,
    snapLength(groundAt(along) - place.height),
    0,
  ]);
  return { ...place, width: 4, rim: 4, path };
}
