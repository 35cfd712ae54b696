import { keyOfCut } from '../carving/face-names.ts';
import { isPlacement, type Placement } from '../solids/prefab.ts';
import type { Cut, Solid } from '../solids/solid.ts';
import type { Prefab } from './change.ts';
import type { Draft } from './draft.ts';
import { keepCarving } from './edits/keep-carving.ts';
import { EditRefused } from './edits/limits.ts';
import { CUT_TYPES, MOST_CUTS } from './format/solids.ts';
import { isSame } from './json/same.ts';
import { newSolid } from './new-solid.ts';
import { poseInto, poseOutOf, type Pose } from './pose.ts';
import { findPrefab } from './prefabs.ts';
import { PART_MARK } from './value-types.ts';
import { requireWorkable } from './workload.ts';

// A part is a record kept inside another: a cut in its solid, or a prefab's record in a placement of it.
// It is shown as a solid in world space, so selection, tools and the inspector need no code for it.

type Prefabs = readonly Prefab[];

export const partId = (owner: string, key: string): string => owner + PART_MARK + key;

export function splitPartId(id: string): { readonly owner: string; readonly key: string } | undefined {
  const at = id.lastIndexOf(PART_MARK);
  return at < 0 ? undefined : { owner: id.slice(0, at), key: id.slice(at + 1) };
}

/** The id of the record in the file that holds this part, or the id itself. */
export const outermostId = (id: string): string => id.split(PART_MARK, 1)[0];

function shown(owner: Solid, key: string, kept: Solid | Cut): Solid {
  return newSolid(kept.kind, {
    material: owner.material,
    ...kept,
    ...poseOutOf(owner, kept),
    id: partId(owner.id, key),
    owner: owner.id,
    group: owner.group,
    hidden: owner.hidden ?? (kept as Solid).hidden,
    locked: owner.locked ?? (kept as Solid).locked,
  });
}

const recordsIn = ({ prefab }: Placement, prefabs: Prefabs): readonly Solid[] =>
  findPrefab(prefabs, prefab)?.records ?? [];

const shownCuts = new WeakMap<Solid, readonly Solid[]>();

/** A solid's cuts as parts. The same record always gives the same list. */
export function cutsOf(solid: Solid): readonly Solid[] {
  if (!solid.cuts) return [];
  const cuts =
    shownCuts.get(solid) ?? solid.cuts.map((cut, index) => shown(solid, keyOfCut(cut, index), cut));
  shownCuts.set(solid, cuts);
  return cuts;
}

/** The parts of a placement at every depth, each placement among them before its own. */
export const expand = (placement: Placement, prefabs: Prefabs): Solid[] =>
  recordsIn(placement, prefabs).flatMap((record) => {
    const part = shown(placement, record.id, record);
    return isPlacement(part) ? [part, ...expand(part, prefabs)] : part;
  });

export function partOf(owner: Solid | undefined, key: string, prefabs: Prefabs): Solid | undefined {
  if (!owner) return undefined;
  if (!isPlacement(owner)) return cutsOf(owner).find(({ id }) => id === partId(owner.id, key));
  const record = recordsIn(owner, prefabs).find(({ id }) => id === key);
  return record && shown(owner, key, record);
}

/** Puts a part into its owner, or with none removes it. A prefab's part changes in every placement. */
export function storePart(draft: Draft, id: string, part: Solid | undefined): void {
  const { owner: ownerId, key } = splitPartId(id)!;
  const owner = draft.get(ownerId);
  if (!owner) return;
  if (isPlacement(owner)) {
    if (part) requireWorkable(part);
    const records = replaced(
      recordsIn(owner, draft.settings.prefabs),
      key,
      part &&
        ((old) => ({
          ...keepCarving(old, { ...part, ...poseWithin(owner, part, old) }),
          id: key,
          owner: undefined,
          group: undefined,
          hidden: owner.hidden ? old?.hidden : part.hidden,
          locked: owner.locked ? old?.locked : part.locked,
        })),
    );
    const prefabs = draft.settings.prefabs.map((each) =>
      each.id === owner.prefab ? { ...each, records } : each,
    );
    draft.settings = { ...draft.settings, prefabs };
    return;
  }
  // Once one cut is edited, all are known by ids that stay as others come and go.
  const named = (owner.cuts ?? []).map((cut, index) => ({ ...cut, id: keyOfCut(cut, index) }));
  const cuts = replaced(
    named,
    key,
    part &&
      ((old) => ({ ...asCut(keepCarving(old, { ...part, ...poseWithin(owner, part, old) })), id: key })),
  );
  if (cuts.length > MOST_CUTS) throw new EditRefused(`A solid holds at most ${MOST_CUTS} cuts.`);
  draft.put({ ...owner, cuts: cuts.length > 0 ? cuts : undefined });
}

function asCut(solid: Solid): Cut {
  const type = CUT_TYPES.get(solid.kind);
  if (!type) throw new EditRefused('Only a closed, parametric solid can be a cut.');
  return Object.fromEntries(type.fields.map(({ key }) => [key, solid[key]])) as Cut;
}

function replaced<Item extends { readonly id: string }>(
  items: readonly Item[],
  key: string,
  make: ((old: Item | undefined) => Item) | undefined,
): Item[] {
  const at = items.findIndex(({ id }) => id === key);
  if (!make) return items.filter((_, index) => index !== at);
  return at < 0 ? [...items, make(undefined)] : items.with(at, make(items[at]));
}

/** What an edit left alone keeps the very numbers that it had. */
function poseWithin(owner: Solid, part: Pose, old: Pose | undefined): Pose {
  const local = poseInto(owner, part);
  if (!old) return local;
  const before = poseOutOf(owner, old);
  return {
    position: isSame(before.position, part.position) ? old.position : local.position,
    rotation: isSame(before.rotation, part.rotation) ? old.rotation : local.rotation,
  };
}
