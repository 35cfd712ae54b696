import type { Solid } from '../../solids/solid.ts';
import type { Draft } from '../draft.ts';
import { DEFAULT_MATERIAL, paletteOf } from '../materials.ts';

/** With no material, the face follows its solid again. Its other settings stay. */
export function withFacePainted(solid: Solid, face: string, material: string | undefined): Solid {
  const faces = new Map(Object.entries(solid.faces ?? {}));
  const { material: old, ...others } = faces.get(face) ?? {};
  if (old === material) return solid;
  if (material !== undefined) faces.set(face, { material, ...others });
  else if (Object.keys(others).length > 0) faces.set(face, others);
  else faces.delete(face);
  return { ...solid, faces: faces.size > 0 ? Object.fromEntries(faces) : undefined };
}

/** Those with a material of their own, each with that material. */
export const paintedFacesOf = ({ faces = {} }: Solid): (readonly [face: string, material: string])[] =>
  Object.entries(faces).flatMap(([face, { material }]) => (material === undefined ? [] : [[face, material]]));

/** Clears the faces that have this material, or all of them. */
export const withFacesCleared = (solid: Solid, material?: string): Solid =>
  paintedFacesOf(solid)
    .filter(([, own]) => material === undefined || own === material)
    .reduce((cleared, [face]) => withFacePainted(cleared, face, undefined), solid);

/**
 * What had the material gets the built-in one that it replaced. If there is none, a solid gets the
 * default and a face follows its solid, in prefabs too. `records` are all of the level's.
 */
export function dropMaterial(draft: Draft, records: readonly Solid[], id: string): void {
  const materials = draft.settings.materials.filter((own) => own.id !== id);
  draft.settings = { ...draft.settings, materials };
  if (paletteOf(materials).has(id)) return;
  const uses = (record: Solid): boolean =>
    record.material === id || paintedFacesOf(record).some(([, material]) => material === id);
  const cleared = (record: Solid): Solid => ({
    ...withFacesCleared(record, id),
    material: record.material === id ? DEFAULT_MATERIAL : record.material,
  });
  for (const record of records) if (uses(record)) draft.put(cleared(record));
  const prefabs = draft.settings.prefabs.map((prefab) =>
    prefab.records.some(uses) ? { ...prefab, records: prefab.records.map(cleared) } : prefab,
  );
  draft.settings = { ...draft.settings, prefabs };
}
