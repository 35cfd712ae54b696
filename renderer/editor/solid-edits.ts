import { paletteOf, type Material } from '../../shared/level/materials.ts';
import { describeProblem, show } from '../../shared/level/problem.ts';
import { readSolid, reviseSolid, type SolidResult } from '../../shared/level/read-solid.ts';
import { reviseBrush } from '../../shared/level/revise-brush.ts';
import type { Draft } from '../../shared/level/draft.ts';
import { scale, type Vec3 } from '../../shared/math/vector.ts';
import { kindOf, LEVEL_KINDS } from '../../shared/solids/kinds.ts';
import { isMesh } from '../../shared/solids/mesh.ts';
import type { Solid } from '../../shared/solids/solid.ts';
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
export function updateSolid(id: string, given: Fields): void {
  openLevel().history.transact(labelOfChange(given), (draft) => {
    const { solid, fields } = reviseBrush(solidIn(draft, id), given);
    if ('id' in fields && fields.id !== id) throw new Error(`Solid ${show(id)}: an id cannot be changed.`);
    draft.put(
      accepted(reviseSolid(solid, { ...fieldsForKind(solid, fields.kind), ...fields }, draft.settings)),
    );
  });
}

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

/** On becoming another kind, a solid keeps the parameters that both have, and gets a size that suits. */
function fieldsForKind(solid: Solid, kindName: unknown): Fields {
  const from = kindOf(solid);
  const to =
    typeof kindName === 'string' ? LEVEL_KINDS.find(({ id }) => id === kindName.toLowerCase()) : undefined;
  if (!to || to === from) return {};
  const fields: Record<string, unknown> = { size: solid.size };
  if (isMesh(solid)) {
    Object.assign(fields, { source: undefined, size: scale(openLevel().world.boxOf(solid).halfSize, 2) });
  }
  for (const { key } of from.parameters) {
    if (!to.parameters.some((parameter) => parameter.key === key)) fields[key] = undefined;
  }
  if (to.sheet !== from.sheet) {
    const [width, , depth] = fields.size as Vec3;
    fields.size = [width, to.sheet ? 0 : Math.min(width, depth), depth];
  }
  return fields;
}
