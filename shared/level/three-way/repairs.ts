import type { Group } from '../change.ts';
import type { Excerpt } from '../extract.ts';
import { firstId } from '../free-id.ts';
import { isSame } from '../json/same.ts';
import { show } from '../problem.ts';
import { checkSettings } from '../read-settings.ts';
import { namesIn, type Names } from '../references.ts';
import { accountOf, asTheirCopy, subjectOf, type Conflict } from './conflict.ts';
import { listIn, nounOfList } from './lists.ts';
import { eachReference } from './references.ts';
import { allVersions, byId, type Identified, type Versions } from './versions.ts';

// Changes that are each sound may not be so together.

/** Brings back the groups, materials and prefabs that one side deleted while the other found a use for them. */
export function restoreNamed(
  level: Excerpt,
  levels: Versions<Excerpt>,
  tell: (note: string) => void,
): Excerpt {
  const names = namesIn(level.settings);
  const missing = new Map<string, Set<string>>();
  eachReference(level, (list, id) => {
    if (!names[nounOfList(list) as keyof Names].has(id))
      missing.set(list, (missing.get(list) ?? new Set<string>()).add(id));
  });
  if (missing.size === 0) return level;
  let { settings } = level;
  for (const [list, ids] of missing) {
    const known = byId(
      allVersions(levels)
        .flatMap((version) => listIn(version.settings, list))
        .toReversed(),
    );
    const restored = [...ids].map((id) => known.get(id)!);
    for (const item of restored)
      tell(`Kept ${subjectOf(nounOfList(list), item)}, which one side deleted and the other still uses.`);
    settings = { ...settings, [list]: [...listIn(settings, list), ...restored] };
  }
  return restoreNamed({ ...level, settings }, levels, tell);
}

/** Takes back one change of theirs that puts a group or a prefab inside itself. None, if there is no such. */
export function untangle(
  level: Excerpt,
  ours: Excerpt,
  report: (conflict: Conflict) => void,
): Excerpt | undefined {
  const fault = checkSettings(level.settings);
  if (fault?.path.length !== 2) return undefined;
  const [list, index] = fault.path as [string, number];
  const items = listIn(level.settings, list);
  const [merged, our] = [byId(items), byId(listIn(ours.settings, list))];
  const linksOf = (item: Identified | undefined): string[] => {
    const links: string[] = [];
    eachReference(item, (named, id) => named === list && links.push(id));
    return links;
  };
  const reached = new Set([items[index].id]);
  for (const id of reached) {
    const [item, old] = [merged.get(id)!, our.get(id)];
    for (const link of linksOf(item)) reached.add(link);
    if (!old || isSame(linksOf(item), linksOf(old))) continue;
    const copy = asTheirCopy(
      item,
      firstId(`${id}-theirs`, (each) => !merged.has(each)),
    );
    const { parent } = old as Group;
    const [kept, account] =
      list === 'groups'
        ? [
            [{ ...item, parent }],
            accountOf([{ path: ['parent'], ours: parent, theirs: (item as Group).parent }]),
          ]
        : [[old, copy], `theirs is now ${show(copy.id)}`];
    report({
      subject: subjectOf(nounOfList(list), item),
      account: `with both sides' changes, ${fault.cause}: ${account}. Ours is in effect.`,
    });
    const revised = items.flatMap((each) => (each === item ? kept : each));
    return { ...level, settings: { ...level.settings, [list]: revised } };
  }
  return undefined;
}
