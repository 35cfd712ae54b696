import type { Solid } from '../../solids/solid.ts';
import type { Excerpt } from '../extract.ts';
import { groupIdOf } from '../groups/group-key.ts';
import { isSame } from '../json/same.ts';
import type { Pose } from '../pose.ts';
import { show } from '../problem.ts';
import { namesIn } from '../references.ts';
import { bindTracks } from '../timeline/bound-track.ts';
import { checkTracksOf } from '../timeline/check-tracks.ts';
import { followedTracks, propertyAt } from '../timeline/follow-paths.ts';
import { GROUP_AT_REST } from '../timeline/property-path.ts';
import { naming, targetOf } from '../timeline/targets.ts';
import type { Track } from '../timeline/timeline.ts';
import { accountOf, type Conflict } from './conflict.ts';
import { mergeFields } from './fields.ts';
import { partCuts, partRecords } from './new-ids.ts';
import { mergeOrder } from './order.ts';
import { allVersions, byId, eachVersion, sideThatStands, type Versions } from './versions.ts';

type Report = (conflict: Conflict) => void;

const subjectOf = ({ solid, group, property }: Track): string =>
  `track ${show(property)} of ${solid === undefined ? 'group' : 'solid'} ${show(solid ?? group)}`;

const leftOut = (track: Track, reason: string): Conflict => ({
  subject: subjectOf(track),
  account: `${reason}. It is left out, and had the keys ${JSON.stringify(track.keys)}.`,
});

/**
 * Each version's tracks are first made to fit the merged records, so that they follow what either side
 * renamed, reordered or moved. They then merge by the number that they change.
 */
export function mergeTracks(levels: Versions<Excerpt>, merged: Excerpt, report: Report): Track[] {
  if (allVersions(levels).every(({ settings }) => settings.timeline.tracks.length === 0)) return [];
  const records = byId(merged.records);
  const restOf = (target: string): Pose | undefined => {
    const group = groupIdOf(target);
    if (group === undefined) return records.get(target);
    return namesIn(merged.settings).group.has(group) ? GROUP_AT_REST : undefined;
  };
  const given = eachVersion(levels, (level) => byId(level.records));
  const parted = partRecords(
    eachVersion(levels, (level) => level.records),
    () => undefined,
  );
  const renamed = new Map(levels.theirs.records.map(({ id }, at) => [id, parted[at]]));
  const inBase = Map.groupBy(levels.base.settings.timeline.tracks, targetOf);

  /** Their record with the ids that it and its cuts were given. */
  function asMerged(id: string): Solid {
    const [base, ours, theirs] = [given.base.get(id), given.ours.get(id), renamed.get(id)!];
    return (base && ours && partCuts({ base, ours, theirs })) || theirs;
  }

  function fitted(side: keyof Versions<unknown>): Map<string, Track> {
    const fitting = new Map<string, Track>();
    for (const track of levels[side].settings.timeline.tracks) {
      const own = track.solid === undefined ? undefined : given[side].get(track.solid);
      const record = own && side === 'theirs' ? asMerged(own.id) : own;
      const [target, before] = [record?.id ?? targetOf(track), record ?? GROUP_AT_REST];
      const [{ steps }] = bindTracks(own ?? GROUP_AT_REST, [track]);
      const isRenamed = own !== undefined && propertyAt(own, steps) !== propertyAt(before, steps);
      const property = isRenamed ? propertyAt(before, steps) : track.property;
      const after = restOf(target);
      const kept =
        after && followedTracks(before, after, [{ ...track, ...naming(target), property }]).kept[0];
      if (kept) fitting.set(JSON.stringify([target, bindTracks(after, [kept])[0]?.steps]), kept);
      else if (side !== 'base' && !inBase.get(targetOf(track))?.some((old) => isSame(old.keys, track.keys)))
        report(leftOut(track, `${side} changed it, and the other side removed what it animates`));
    }
    return fitting;
  }

  const tracks = { base: fitted('base'), ours: fitted('ours'), theirs: fitted('theirs') };
  const all = mergeOrder(eachVersion(tracks, (map) => [...map.keys()])).flatMap((place) =>
    mergeTrack(
      eachVersion(tracks, (map) => map.get(place)),
      report,
    ),
  );
  const unsound = new Set<Track>();
  for (const [target, own] of Map.groupBy(all, targetOf)) {
    for (;;) {
      const sound = own.filter((track) => !unsound.has(track));
      const problem = checkTracksOf(restOf(target)!, sound);
      if (!problem) break;
      unsound.add(problem.track);
      report(leftOut(problem.track, `with both sides' changes, ${problem.cause}`));
    }
  }
  return all.filter((track) => !unsound.has(track));
}

function mergeTrack(versions: Versions<Track | undefined>, report: Report): Track | [] {
  const side = sideThatStands(versions);
  if (side) return versions[side] ?? [];
  const { ours, theirs } = versions;
  const subject = subjectOf((ours ?? theirs)!);
  if (!ours || !theirs) {
    report({ subject, account: 'one side deleted it and the other changed it. It is kept, as changed.' });
    return (ours ?? theirs)!;
  }
  const { merged, disputes } = mergeFields(versions, 'ours');
  const real = disputes.filter(({ path }) => path[0] !== 'property');
  if (real.length > 0) report({ subject, account: `${accountOf(real)}. Ours is in effect.` });
  return merged!;
}
