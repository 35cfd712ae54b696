import { DEFAULT_MATERIAL, paletteOf, type Material } from '../../shared/level/materials.ts';
import type { Draft } from '../../shared/level/draft.ts';
import { openLevel, useLevel } from './open-level.ts';
import { selection } from './selection.ts';
import { palette } from './solid-edits.ts';
import { useToolSettings } from './tool-settings.ts';

export function paintSelection(material: string): void {
  openLevel().history.transact('Paint', (draft) => paint(draft, selection(), material));
}

/** Gives the level a material of its own, and the selection that material. */
export function addMaterial(color: string): void {
  const taken = palette();
  let serial = 1;
  while (taken.has(`colour-${serial}`)) serial++;
  const material: Material = { id: `colour-${serial}`, name: `Colour ${serial}`, color, detail: true };
  openLevel().history.transact('Add Material', (draft) => {
    draft.settings = { ...draft.settings, materials: [...draft.settings.materials, material] };
    paint(draft, selection(), material.id);
  });
}

export function changeMaterial(id: string, fields: Partial<Omit<Material, 'id'>>): void {
  openLevel().history.transact('Change Material', (draft) => {
    const materials = draft.settings.materials.map((own) => (own.id === id ? { ...own, ...fields } : own));
    draft.settings = { ...draft.settings, materials };
  });
}

/** Its solids get the built-in material that it replaced, or else the default. */
export function removeMaterial(id: string): void {
  const { history, document } = openLevel();
  history.transact('Remove Material', (draft) => {
    const materials = draft.settings.materials.filter((own) => own.id !== id);
    draft.settings = { ...draft.settings, materials };
    if (paletteOf(materials).has(id)) return;
    const users = document.solids().filter((solid) => solid.material === id);
    paint(
      draft,
      users.map((solid) => solid.id),
      DEFAULT_MATERIAL,
    );
  });
}

function paint(draft: Draft, ids: Iterable<string>, material: string): void {
  for (const id of ids) draft.put({ ...draft.get(id)!, material });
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
