import { tidy } from '../../shared/level/edits/tidy.ts';
import { outermostId, partOf, splitPartId } from '../../shared/level/parts.ts';
import { stepsToPart } from '../../shared/level/timeline/carry-tracks.ts';
import { propertyAt } from '../../shared/level/timeline/follow-paths.ts';
import {
  changeKeys,
  isAt,
  trackFor,
  withValueAt,
  type Channel,
} from '../../shared/level/timeline/key-edits.ts';
import { findProperty, isFound } from '../../shared/level/timeline/property-path.ts';
import { recordAt, restOf, tracksOf } from '../../shared/level/timeline/targets.ts';
import { valueAt, type Track } from '../../shared/level/timeline/timeline.ts';
import { basisFromRotation } from '../../shared/math/rotation.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import { openLevel } from './open-level.ts';
import { usePanelState } from './panel-state.ts';
import { seek, timeline, useTransport } from './transport.ts';

/** Where a change to an animated number sets its key. None while the timeline is stopped. */
export function playhead(): number | undefined {
  const { atRest, seconds } = useTransport.getState();
  return atRest ? undefined : tidy(seconds);
}

/** With the numbers that its own tracks give it at the playhead. Its groups have not moved it. */
export function recordAtPlayhead(id: string, seconds = playhead()): Solid | undefined {
  const { document } = openLevel();
  const record = document.get(id);
  if (!record || seconds === undefined || tracksOf(timeline(), outermostId(id)).length === 0) return record;
  const part = splitPartId(id);
  return part
    ? partOf(recordAtPlayhead(part.owner, seconds), part.key, document.settings.prefabs)
    : recordAt(timeline(), record, seconds);
}

/** The channel of a number that the inspector shows. A cut's is in its solid, and a prefab's part has none. */
export function channelOf(id: string, property: string): Channel[] {
  const { document } = openLevel();
  const root = document.get(outermostId(id));
  const steps = root && stepsToPart(root, id);
  if (!steps) return [];
  const path = steps.length > 0 ? `${propertyAt(root, steps)}.${inOwnerSpace(id, property)}` : property;
  const found = findProperty(root, path);
  return isFound(found) ? [{ target: root.id, property: propertyAt(root, found.steps) }] : [];
}

/** A cut's position is shown along the world's axes, and kept along its solid's. */
function inOwnerSpace(id: string, property: string): string {
  const [vector, axis] = property.split('.');
  if (vector !== 'position') return property;
  const { rotation } = openLevel().document.get(splitPartId(id)!.owner)!;
  const alignments = basisFromRotation(rotation).map((along) => Math.abs(along[Number(axis)]));
  return `position.${alignments.indexOf(Math.max(...alignments))}`;
}

export function trackOf({ target, property }: Channel): Track | undefined {
  const rest = restOf(openLevel().document, target);
  return rest && trackFor(rest, tracksOf(timeline(), target), property);
}

type KeyState = 'still' | 'animated' | 'keyed';

export function keyStateOf(channels: readonly Channel[]): KeyState {
  const tracks = channels.map(trackOf);
  const seconds = playhead() ?? 0;
  if (tracks.every((track) => track?.keys.some((key) => isAt(key, seconds)))) return 'keyed';
  return tracks.some(Boolean) ? 'animated' : 'still';
}

/** So that the key is seen to take effect, and the next change to its number is a key too. */
function showKeyAt(seconds: number): void {
  seek(seconds);
  usePanelState.setState({ bottomTab: 'timeline' });
}

/** Keys each with the value that it has at the playhead. If all are keyed there, removes those keys. */
export function toggleKeys(channels: readonly Channel[]): void {
  const seconds = playhead() ?? 0;
  const removes = keyStateOf(channels) === 'keyed';
  openLevel().history.transact(removes ? 'Delete Key' : 'Add Key', (draft) => {
    for (const channel of channels)
      changeKeys(draft, channel, (keys, atRest) =>
        removes
          ? keys.filter((key) => !isAt(key, seconds))
          : withValueAt(keys, seconds, keys.length > 0 ? tidy(valueAt(keys, seconds)) : atRest),
      );
  });
  showKeyAt(seconds);
}

/** For a number that is nothing but its keys, as a group's is. A new track starts from rest. */
export function setKey(channel: Channel, value: number): void {
  const seconds = playhead() ?? 0;
  openLevel().history.transact('Set Key', (draft) =>
    changeKeys(draft, channel, (keys, atRest) =>
      withValueAt(keys.length > 0 ? keys : [[0, atRest]], seconds, value),
    ),
  );
  showKeyAt(seconds);
}
