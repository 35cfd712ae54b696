import { paletteOf, type Material } from '../../shared/level/materials.ts';
import { describeProblem, show } from '../../shared/level/problem.ts';
import { readSolid, reviseSolid, type SolidResult } from '../../shared/level/read-solid.ts';
import { reviseBrush } from '../../shared/level/revise-brush.ts';
import type { Draft } from '../../shared/level/draft.ts';
import { poseForKeying } from '../../shared/level/timeline/keying.ts';
import { hasSurface } from '../../shared/solids/kinds.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import { fieldsForKind } from './kind-change.ts';
import { openLevel } from './open-level.ts';

// Edits of records from outside the editor's own code: the inspector's and a script's. Each is one
// undo step, is checked as a file is, and throws the reader's message if it is refused.

export type Fields = Readonly<Record<string, unknown>>;

export const palette = (): ReadonlyMap<string, Material> =>
  paletteOf(openLevel().document.settings.materials);

export function addSolid(fields: Fields): string {
  let id = '';
  openLevel().history.transact('Add', (draft) => {
    const solid = accepted(
      readSolid(
        { ...fields, id: fields.id ?? draft.newId(String(fields.kind).toLowerCase()) },
        draft.settings,
      ),
    );
    if (draft.get(solid.id))
      throw new Error(`The id ${show(solid.id)} is taken. Give each solid its own id.`);
    draft.put(solid);
    id = solid.id;
  });
  return id;
}

export const labelOfChange = (fields: Fields): string =>
  Object.keys(fields).join() === 'name' ? 'Rename' : 'Change';

/** A field set to undefined goes back to its default. */
export function updateSolid(id: string, fields: Fields): void {
  solidIn(openLevel().document, id);
  if ('id' in fields && fields.id !== id) throw new Error(`Solid ${show(id)}: an id cannot be changed.`);
  updateSolids([id], () => fields, labelOfChange(fields));
}

/**
 * `fieldsOf` gives nothing for a record that is to stay as it is. If one is refused, none changes.
 * With `seconds`, animated numbers are seen as they are then, and a change to one sets its key.
 */
export function updateSolids(
  ids: Iterable<string>,
  fieldsOf: (record: Solid) => Fields | undefined,
  label = 'Change',
  seconds?: number,
): void {
  openLevel().history.transact(label, (draft) => {
    poseForKeying(draft, ids, seconds);
    for (const id of ids) {
      const record = draft.get(id);
      const given = record && fieldsOf(record);
      if (!given) continue;
      const { solid, fields } = reviseBrush(record, given);
      const all = 'kind' in fields ? { ...fieldsForKind(solid, fields.kind), ...fields } : fields;
      draft.put(accepted(reviseSolid(solid, all, draft.settings)));
    }
  });
}

/** Of all records, only a cut has no slot. */
export const isCut = ({ id, owner }: Solid): boolean =>
  owner !== undefined && openLevel().document.slotOf(id) === undefined;

/** And with it a role and painted faces. */
export const hasMaterial = (record: Solid): boolean => hasSurface(record) && !isCut(record);

export function removeSolid(id: string): void {
  openLevel().history.transact('Delete', (draft) => draft.remove(solidIn(draft, id).id));
}

export function solidIn(level: Pick<Draft, 'get'>, id: string): Solid {
  const solid = level.get(id);
  if (!solid) throw new Error(`No solid has the id ${show(id)}.`);
  return solid;
}

function accepted(read: SolidResult): Solid {
  if (!read.ok) throw new Error(describeProblem(read.problem));
  return read.solid;
}
