import { AXES, type Axis, type Vec3 } from '../../math/vector.ts';
import type { Solid } from '../../solids/solid.ts';
import type { Draft, EachEdited } from '../draft.ts';
import { wrapDegrees } from '../edits/euler.ts';
import { tidy } from '../edits/tidy.ts';
import { groupKey } from '../groups/group-key.ts';
import { unitsOf, type WholeGroup } from '../groups/units.ts';
import { PART_MARK } from '../value-types.ts';
import { bindTracks } from './bound-track.ts';
import { followedSteps, numberAt } from './follow-paths.ts';
import { changeKeys, withValueAt } from './key-edits.ts';
import { withValue } from './property-path.ts';
import { draftTracksOf, recordAt, setTracks, tracksOf } from './targets.ts';
import { valueAt } from './timeline.ts';

// An edit with a playhead leaves animated numbers as they rest, and sets their keys there instead.

/** Lets the rest of an edit see these records as they are at that time, so the values it sets are the keys'. */
export function poseForKeying(draft: Draft, ids: Iterable<string>, seconds: number | undefined): void {
  const { settings, animation } = draft;
  if (seconds === undefined || settings.timeline.tracks.length === 0) return;
  animation.playhead = seconds;
  for (const id of ids) {
    const record = draft.get(id.split(PART_MARK)[0]);
    if (!record || tracksOf(settings.timeline, record.id).length === 0) continue;
    draft.put(recordAt(settings.timeline, record, seconds));
    animation.posed.add(record.id);
  }
}

/** A follow-up. A record that was not posed has its keys changed by as much as its numbers were. */
export function keyAtPlayhead(draft: Draft, eachEdited: EachEdited): void {
  const { playhead, changed, posed } = draft.animation;
  const { timeline } = draft.settings;
  if (playhead === undefined || timeline.tracks.length === 0) return;
  eachEdited((before, after) => {
    if (!before || !after || changed.has(after.id) || tracksOf(timeline, after.id).length === 0) return;
    const isPosed = posed.has(after.id);
    const seen = isPosed ? recordAt(timeline, before, playhead) : before;
    let rest = after;
    const tracks = bindTracks(before, tracksOf(timeline, after.id)).map(({ track, value, steps: old }) => {
      const steps = followedSteps(seen, after, old);
      if (!steps) return track;
      rest = withValue(rest, steps, value);
      const change = numberAt(after, steps) - numberAt(seen, old);
      if (change === 0) return track;
      const by = steps.at(-2) === 'rotation' ? wrapDegrees(change) : change;
      const keyed = isPosed ? numberAt(after, steps) : tidy(valueAt(track.keys, playhead) + by);
      return { ...track, keys: withValueAt(track.keys, playhead, keyed) };
    });
    draft.put(rest);
    setTracks(draft, after.id, tracks, before);
  });
}

const wholeGroupsIn = (draft: Draft, solids: readonly Solid[]): readonly WholeGroup[] =>
  draft.animation.playhead === undefined || draft.settings.timeline.tracks.length === 0
    ? []
    : unitsOf(draft.startGroups, solids, draft.scope.group).groups;

/** Returns whether the group has such a track. */
function addToKey(draft: Draft, { group }: WholeGroup, property: string, by: number): boolean {
  const [target, seconds] = [groupKey(group.id), draft.animation.playhead!];
  if (by === 0 || !draftTracksOf(draft, target).some((track) => track.property === property)) return false;
  changeKeys(draft, { target, property }, (keys) =>
    withValueAt(keys, seconds, tidy(valueAt(keys, seconds) + by)),
  );
  return true;
}

/** Keys the whole groups among records that are being moved. Gives what is left of the offset for their members. */
export function keyGroupMoves(draft: Draft, solids: readonly Solid[], offset: Vec3): Map<Solid, Vec3> {
  const left = new Map<Solid, Vec3>();
  for (const whole of wholeGroupsIn(draft, solids)) {
    const [x, y, z] = AXES.map((axis) =>
      addToKey(draft, whole, `position.${axis}`, offset[axis]) ? 0 : offset[axis],
    );
    for (const record of whole.records) left.set(record, [x, y, z]);
  }
  return left;
}

/** The same for a turn about an axis of the world. Returns the records that are still to be turned. */
export function keyGroupTurns(
  draft: Draft,
  solids: readonly Solid[],
  axis: Axis,
  degrees: number,
): readonly Solid[] {
  const keyed = new Set(
    wholeGroupsIn(draft, solids).flatMap((whole) =>
      addToKey(draft, whole, `rotation.${axis}`, degrees) ? whole.records : [],
    ),
  );
  return keyed.size === 0 ? solids : solids.filter((solid) => !keyed.has(solid));
}
