import type { LevelDocument } from '../level/document.ts';
import { boundsOfBox, type Bounds, type OrientedBox } from '../math/bounds.ts';
import type { Animation } from '../playback/animation.ts';
import { hasSurface } from '../solids/kinds.ts';
import { blocks, type Solid } from '../solids/solid.ts';
import { isTerrain } from '../solids/terrain.ts';

/** These bound the work: all solids are posed at the same few times. */
const [MOST_TIMES, MOST_POSES] = [32, 20_000];

/** A solid that the timeline moves or reshapes, such as a lift or a door. */
export interface Mover {
  readonly id: string;
  /** Around it at rest and at the keys. None, if it does not block the player. */
  readonly stops: readonly Bounds[];
}

/** Terrain is too wide to count as one place, and is checked as it rests. */
export function moversOf(
  { settings: { timeline } }: LevelDocument,
  animation: Animation,
  boxOf: (solid: Solid) => OrientedBox,
): Mover[] {
  const actors = animation.actors.filter(({ rest }) => hasSurface(rest) && !isTerrain(rest));
  const stops = new Map(actors.map((actor) => [actor, blocks(actor.rest) ? [actor.rest] : undefined]));
  const keyed = timeline.tracks.flatMap(({ keys }) =>
    keys.map(([time]) => Math.min(time, timeline.duration)),
  );
  const times = [...new Set(keyed)].toSorted((a, b) => b - a);
  const stride = Math.ceil(times.length / Math.min(MOST_TIMES, Math.ceil(MOST_POSES / actors.length)));
  for (const seconds of times.filter((_, at) => at % stride === 0))
    for (const actor of animation.advance(seconds)) stops.get(actor)?.push(actor.now);
  return actors.map((actor) => ({
    id: actor.rest.id,
    stops: stops.get(actor)?.map((solid) => boundsOfBox(boxOf(solid))) ?? [],
  }));
}
