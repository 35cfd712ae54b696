import type { Draft } from '../../shared/level/draft.ts';
import { dropMaterial, withFacePainted, withFacesCleared } from '../../shared/level/edits/paint.ts';
import { DEFAULT_MATERIAL, type Material } from '../../shared/level/materials.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import { openLevel, useLevel } from './open-level.ts';
import { hasMaterial, palette } from './solid-edits.ts';
import { useToolSettings } from './tool-settings.ts';

/** Painted faces keep their own materials. */
export function paintSolids(ids: Iterable<string>, material: string): void {
  openLevel().history.transact('Paint', (draft) => repaint(draft, ids, (solid) => ({ ...solid, material })));
}

/** Has this face, or every face, follow its solid again. */
export function clearPaint(ids: Iterable<string>, face?: string): void {
  openLevel().history.transact('Clear Paint', (draft) =>
    repaint(draft, ids, (solid) =>
      face === undefined ? withFacesCleared(solid) : withFacePainted(solid, face, undefined),
    ),
  );
}

/** Gives the level a material of its own, and these solids that material. Returns its id. */
export function addMaterial(color: string, ids: Iterable<string>): string {
  const taken = palette();
  let serial = 1;
  while (taken.has(`colour-${serial}`)) serial++;
  const material: Material = {
    id: `colour-${serial}`,
    name: `Colour ${serial}`,
    color,
    detail: true,
    emissive: 0,
  };
  openLevel().history.transact('Add Material', (draft) => {
    draft.settings = { ...draft.settings, materials: [...draft.settings.materials, material] };
    repaint(draft, ids, (solid) => ({ ...solid, material: material.id }));
  });
  return material.id;
}

export function changeMaterial(id: string, fields: Partial<Omit<Material, 'id'>>): void {
  openLevel().history.transact('Change Material', (draft) => {
    const materials = draft.settings.materials.map((own) => (own.id === id ? { ...own, ...fields } : own));
    draft.settings = { ...draft.settings, materials };
  });
}

export function removeMaterial(id: string): void {
  const { history, document } = openLevel();
  history.transact('Remove Material', (draft) => dropMaterial(draft, document.records(), id));
}

function repaint(draft: Draft, ids: Iterable<string>, painted: (solid: Solid) => Solid): void {
  for (const id of ids) {
    const record = draft.get(id);
    if (record && hasMaterial(record)) draft.put(painted(record));
  }
}

/** A level's own material leaves with the level or with an undo, and must not be drawn with after that. */
export function keepToolMaterialValid(): void {
  let checkedFor: readonly Material[] | undefined;
  useLevel.subscribe(({ level }) => {
    if (level.document.settings.materials === checkedFor) return;
    checkedFor = level.document.settings.materials;
    if (!palette().has(useToolSettings.getState().material))
      useToolSettings.setState({ material: DEFAULT_MATERIAL });
  });
}
