import { isMarker } from '../../solids/marker.ts';
import type { Solid } from '../../solids/solid.ts';
import { checkFaces } from '../faces.ts';
import { MARKER_VALUE } from '../format/markers.ts';
import { SOLID_VALUE } from '../format/solids.ts';
import { idSource } from '../free-id.ts';
import { isSame } from '../json/same.ts';
import { show } from '../problem.ts';
import { accountOf, asTheirCopy, nounOf, subjectOf, type Conflict } from './conflict.ts';
import { mergeFields } from './fields.ts';
import { partCuts, partRecords } from './new-ids.ts';
import { mergeOrder } from './order.ts';
import {
  allVersions,
  byId,
  eachVersion,
  sideThatStands,
  type Identified,
  type Versions,
} from './versions.ts';

interface ListRules<Item> {
  /** For a record that all three have, and both sides changed. */
  mergeChanged(versions: Versions<Item>): Item[];
  onConflict(item: Item, account: string): void;
}

/** A record that one side changed and the other deleted is kept. Clashing new ids must have been parted. */
export function mergeList<Item extends Identified>(
  lists: Versions<readonly Item[]>,
  { mergeChanged, onConflict }: ListRules<Item>,
): Item[] {
  const items = eachVersion(lists, byId);
  return mergeOrder(eachVersion(items, (map) => [...map.keys()])).flatMap((id) => {
    const versions = eachVersion(items, (map) => map.get(id));
    const side = sideThatStands(versions);
    if (side) return versions[side] ?? [];
    if (versions.ours && versions.theirs) return mergeChanged(versions as Versions<Item>);
    const [changer, deleter] = versions.ours ? ['ours', 'theirs'] : ['theirs', 'ours'];
    const kept = (versions.ours ?? versions.theirs)!;
    const fields = changedFields(versions.base!, kept);
    onConflict(kept, `${deleter} deleted it and ${changer} changed ${fields}. It is kept, as changed.`);
    return kept;
  });
}

const changedFields = (before: object, after: object): string =>
  Object.keys({ ...before, ...after })
    .filter((key) => !isSame(before[key as keyof object], after[key as keyof object]))
    .map(show)
    .join(', ');

/** The solids and markers of a level or a prefab. One that is in dispute comes out twice. */
export function mergeRecords(
  given: Versions<readonly Solid[]>,
  report: (conflict: Conflict) => void,
): Solid[] {
  const lists = { ...given, theirs: partRecords(given, report) };
  const freeId = idSource(allVersions(lists).flatMap((list) => list.map(({ id }) => id)));
  const onConflict = (record: Solid, account: string): void =>
    report({ subject: subjectOf(nounOf(record), record), account, position: record.position });
  return mergeList(lists, {
    onConflict,
    mergeChanged(versions) {
      const { ours, theirs, trouble } = mergeRecord(versions);
      if (!trouble) return [ours];
      const copy = asTheirCopy(theirs, freeId(`${ours.id}-theirs`));
      onConflict(ours, `${trouble}. Theirs is beside it as ${show(copy.id)}.`);
      return [ours, copy];
    },
  });
}

/** Each side's version with what the other changed undisputed, or as it was if the changes do not go together. */
function mergeRecord(given: Versions<Solid>): { ours: Solid; theirs: Solid; trouble?: string } {
  const parted = partCuts(given);
  if (parted && !hasRenumberedFaces(given)) {
    const versions = { ...given, theirs: parted };
    const { merged: ours, disputes } = mergeFields(versions, 'ours');
    const theirs = disputes.length > 0 ? mergeFields(versions, 'theirs').merged : ours;
    if (isSound(ours) && isSound(theirs)) return { ours, theirs, trouble: accountOf(disputes) };
  }
  const [ours, theirs] = [given.ours, given.theirs].map((side) => changedFields(given.base, side));
  return { ...given, trouble: `ours changed ${ours} and theirs ${theirs}, which do not go together` };
}

/** The faces of a brush and of clips go by their places, so paint for the old list may not fit the new one. */
function hasRenumberedFaces({ base, ours, theirs }: Versions<Solid>): boolean {
  const count = (planes: unknown): number => (planes as unknown[] | undefined)?.length ?? 0;
  const renumbers = (side: Solid, other: Solid): boolean =>
    !isSame(base.faces, other.faces) &&
    (count(side.planes) !== count(other.planes) || count(side.clips) < count(base.clips)) &&
    !isSame([side.planes, side.clips], [base.planes, base.clips]);
  return renumbers(ours, theirs) || renumbers(theirs, ours);
}

/** Whether it would be read back whole: a plane given cuts would not, nor a ramp with a block's faces. */
function isSound(record: Solid): boolean {
  const type = isMarker(record) ? MARKER_VALUE : SOLID_VALUE;
  const written = type.write(record as never);
  return !type.check(written) && !checkFaces(record) && isSame(type.read(written as never), record);
}
