import { prefixOfCut } from '../../carving/face-names.ts';
import { LEVEL_KINDS } from '../../solids/kinds.ts';
import { CUSTOM_MARKER, MARKER_KINDS } from '../../solids/marker.ts';
import { prefab } from '../../solids/prefab.ts';
import type { Solid } from '../../solids/solid.ts';
import type { Excerpt } from '../extract.ts';
import { idSource, slugOf } from '../free-id.ts';
import { isSame } from '../json/same.ts';
import { show } from '../problem.ts';
import { asTheirCopy, nounOf, subjectOf, type Conflict } from './conflict.ts';
import { listIn, nounOfList, SETTINGS_LISTS } from './lists.ts';
import { mapReferences } from './references.ts';
import { allVersions, byId, eachVersion, type Identified, type Versions } from './versions.ts';

// Two editors that start from one file hand out the same ids to different things.

/** What the editor puts before a number to make an id. A bookmark's is the number alone. */
const AUTOMATIC_STEMS = new Set([
  '',
  ...[...LEVEL_KINDS, ...MARKER_KINDS, CUSTOM_MARKER].map(({ id }) => `${id}-`),
  ...['group', 'colour', 'material', 'bookmark', 'cut', 'hollow', 'door', 'window'].map((stem) => `${stem}-`),
]);

function splitSerial(id: string): { stem: string; serial: number } | undefined {
  // The first prefab that is made without a name.
  if (id === prefab.id) return { stem: `${id}-`, serial: 1 };
  const [, stem = '', digits] = /^([a-z]+-)?(\d{1,15})$/.exec(id) ?? [];
  return digits && AUTOMATIC_STEMS.has(stem) ? { stem, serial: Number(digits) } : undefined;
}

interface Parting<Item> {
  /** Told of a clash of ids that people chose, which only they can settle. */
  onConflict(ours: Item, account: string): void;
  isOne?(ours: Item, theirs: Item): boolean;
}

/** Their records under new ids, by their old ones, where both sides added different records with one id. */
function renameClashes<Item extends Identified>(
  lists: Versions<readonly Item[]>,
  { onConflict, isOne = isSame }: Parting<Item>,
): Map<string, Item> {
  const [base, ours] = [byId(lists.base), byId(lists.ours)];
  const clashes = lists.theirs.filter(
    (item) => !base.has(item.id) && ours.has(item.id) && !isOne(ours.get(item.id)!, item),
  );
  if (clashes.length === 0) return new Map();
  const taken = allVersions(lists).flatMap((list) => list.map(({ id }) => id));
  const [freeId, highest] = [idSource(taken), new Map<string, number>()];
  for (const { stem, serial } of taken.flatMap((id) => splitSerial(id) ?? []))
    highest.set(stem, Math.max(serial, highest.get(stem) ?? 0));

  function renamed(item: Item): Item {
    const [automatic, rival] = [splitSerial(item.id), ours.get(item.id)!];
    if (!automatic) {
      const id = freeId(`${item.id}-theirs`);
      onConflict(rival, `both sides added it, differently. Theirs is now ${show(id)}.`);
      return asTheirCopy(item, id);
    }
    const serial = highest.get(automatic.stem)! + 1;
    highest.set(automatic.stem, serial);
    const isNumbered = item.name === rival.name && slugOf(item.name ?? '') === item.id;
    const name = isNumbered ? item.name!.replace(/\d*$/, (old) => (old ? '' : ' ') + serial) : item.name;
    return { ...item, id: freeId(automatic.stem + serial), name };
  }
  return new Map(clashes.map((item) => [item.id, renamed(item)]));
}

const replaced = <Item extends { readonly id?: string }>(
  items: readonly Item[],
  renames: ReadonlyMap<string | undefined, Item>,
): Item[] => items.map((item) => renames.get(item.id) ?? item);

/** Their solids and markers, none of which has the id of a different one that we added. */
export function partRecords(
  records: Versions<readonly Solid[]>,
  report: (conflict: Conflict) => void,
): Solid[] {
  const onConflict = (ours: Solid, account: string): void =>
    report({ subject: subjectOf(nounOf(ours), ours), account, position: ours.position });
  return replaced(records.theirs, renameClashes(records, { onConflict }));
}

/** Their solid, with its new cuts and their faces clear of our new ones. None, if a chosen id clashes. */
export function partCuts(solid: Versions<Solid>): Solid | undefined {
  const cuts = eachVersion(solid, (each) => (each.cuts ?? []).filter(({ id }) => id) as Solid[]);
  let isChosen = false;
  const renames = renameClashes(cuts, { onConflict: () => (isChosen = true) });
  const { theirs } = solid;
  if (isChosen) return undefined;
  if (renames.size === 0) return theirs;
  const faces = Object.entries(theirs.faces ?? {}).map(([face, settings]) => {
    const [id, ...rest] = face.split('/');
    const cut = rest.length > 0 && renames.get(id);
    return [cut ? prefixOfCut(cut, 0) + rest.join('/') : face, settings];
  });
  return {
    ...theirs,
    cuts: replaced(theirs.cuts!, renames),
    faces: theirs.faces && Object.fromEntries(faces),
  };
}

/** Their level, with its new materials, groups and the like clear of our new ones, and every reference following. */
export function partSettings(levels: Versions<Excerpt>, report: (conflict: Conflict) => void): Excerpt {
  let { theirs } = levels;
  for (const list of SETTINGS_LISTS) {
    const renames = renameClashes(
      eachVersion({ ...levels, theirs }, ({ settings }) => listIn(settings, list)),
      {
        onConflict: (ours, account) => report({ subject: subjectOf(nounOfList(list), ours), account }),
        isOne: list === 'groups' ? sameGroupTest({ ...levels, theirs }) : undefined,
      },
    );
    if (renames.size === 0) continue;
    const settings = { ...theirs.settings, [list]: replaced(listIn(theirs.settings, list), renames) };
    theirs = mapReferences({ ...theirs, settings }, (named, id) =>
      named === list ? (renames.get(id)?.id ?? id) : id,
    );
  }
  // What names a renamed record may now differ from its twin.
  return theirs === levels.theirs ? theirs : partSettings({ ...levels, theirs }, report);
}

/** A group's own record says little, so two with an automatic id are one only if they also share a member. */
function sameGroupTest(levels: Versions<Excerpt>): (ours: Identified, theirs: Identified) => boolean {
  let records: Versions<Map<string, Solid>> | undefined;
  let members: Map<string | undefined, Solid[]> | undefined;
  return (ours, theirs) => {
    if (!isSame(ours, theirs)) return false;
    if (!splitSerial(ours.id)) return true;
    const { base, ours: here } = (records ??= eachVersion(levels, (level) => byId(level.records)));
    members ??= Map.groupBy(levels.theirs.records, ({ group }) => group);
    const isShared = (member: Solid): boolean =>
      base.has(member.id) ? here.get(member.id)?.group === ours.id : isSame(here.get(member.id), member);
    return members.get(ours.id)?.some(isShared) ?? true;
  };
}
