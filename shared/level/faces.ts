import { clipFaceName, prefixOfCut } from '../carving/face-names.ts';
import { isBrush } from '../solids/brush.ts';
import { findKind } from '../solids/kinds.ts';
import { mesh } from '../solids/mesh.ts';
import type { Form, Solid } from '../solids/solid.ts';
import type { LevelDocument } from './document.ts';
import type { Draft, EachEdited } from './draft.ts';
import { findPrefab } from './prefabs.ts';
import { show, suggest, type Fault } from './problem.ts';

/** All that may be named under `faces`. A face that a cut has taken away keeps its name, as the cut may move. */
export function faceNamesOf(form: Form): string[] {
  return [
    ...(isBrush(form) ? form.planes.map((_, index) => String(index)) : (findKind(form.kind)?.faces ?? [])),
    ...(form.clips ?? []).map((_, index) => clipFaceName(index)),
    ...(form.cuts ?? []).flatMap((cut, index) =>
      faceNamesOf(cut).map((face) => prefixOfCut(cut, index) + face),
    ),
  ];
}

/** A model's faces are named by its file, which may not be at hand, so it has no strays. */
function strayFaces(solid: Solid): string[] {
  if (!solid.faces || solid.kind === mesh.id) return [];
  const names = new Set(faceNamesOf(solid));
  return Object.keys(solid.faces).filter((face) => !names.has(face));
}

export function checkFaces(solid: Solid): Fault | undefined {
  const stray = solid.faces && strayFaces(solid).at(0);
  if (stray === undefined) return undefined;
  const cause = `this ${solid.kind} has no face ${show(stray)}`;
  return { path: ['faces', stray], cause, fix: suggest(stray, faceNamesOf(solid)) };
}

/** The same record, if it has settings only for faces that it has. */
export function withoutStrayFaces(solid: Solid): Solid {
  const strays = new Set(strayFaces(solid));
  if (strays.size === 0) return solid;
  const kept = Object.entries(solid.faces!).filter(([face]) => !strays.has(face));
  return { ...solid, faces: kept.length > 0 ? Object.fromEntries(kept) : undefined };
}

/** A follow-up. The reader refuses settings for a face that is gone, so no edit may leave any. */
export function dropStrayFaces(draft: Draft, eachEdited: EachEdited, document: LevelDocument): void {
  eachEdited((before, after) => {
    if (!after?.faces || (before && hasSameFaces(before, after))) return;
    const kept = withoutStrayFaces(after);
    if (kept !== after) draft.put(kept);
  });
  if (draft.settings.prefabs === document.settings.prefabs) return;
  let hasDropped = false;
  const prefabs = draft.settings.prefabs.map((prefab) => {
    if (prefab.records === findPrefab(document.settings.prefabs, prefab.id)?.records) return prefab;
    const records = prefab.records.map(withoutStrayFaces);
    if (records.every((record, at) => record === prefab.records[at])) return prefab;
    hasDropped = true;
    return { ...prefab, records };
  });
  if (hasDropped) draft.settings = { ...draft.settings, prefabs };
}

const hasSameFaces = (a: Solid, b: Solid): boolean =>
  a.faces === b.faces &&
  a.kind === b.kind &&
  a.cuts === b.cuts &&
  a.clips === b.clips &&
  a.planes === b.planes;
