import { expect, test } from 'vitest';
import { historyOf } from '../residency/testing/worlds.ts';
import type { Edit } from './draft.ts';
import { dropMaterial, withFacePainted } from './edits/paint.ts';
import { partId } from './parts.ts';
import { reviseSolid } from './read-solid.ts';
import { documentOf, levelText, problemOf } from './testing/level-text.ts';
import { writeLevel } from './write.ts';

const painted = (...faces: string[]) => Object.fromEntries(faces.map((face) => [face, { material: 'red' }]));
const BLOCK = { id: 'a', kind: 'block', size: [4, 3, 1] };
const CUTS = [
  { id: 'door', kind: 'block', size: [1, 2, 1] },
  { kind: 'cylinder', position: [1.5, 0, 0], size: [0.5, 9, 0.5] },
];
const CARVED = { ...BLOCK, cuts: CUTS, clips: [[1, 1, 0, 3]] };
// prettier-ignore
const BRUSH = { id: 'a', kind: 'brush', planes: [[-1, 0, 0, 0], [0, -1, 0, 0], [0, 0, -1, 0], [1, 1, 1, 1]] };
const textWith = (solid: object, ...faces: string[]) =>
  levelText(JSON.stringify({ ...solid, faces: painted(...faces) }));

/** The level after the edit, saved and read again. */
function after(level: object, edit: (document: ReturnType<typeof documentOf>) => Edit) {
  const document = documentOf(JSON.stringify({ format: 'formwork-level', version: 1, ...level }));
  historyOf(document).transact('Edit', edit(document));
  return documentOf(writeLevel(document));
}

test.each([
  [CARVED, ['top', 'clip-1', 'door/left', '#2/side']],
  [BRUSH, ['0', '3']],
  [{ id: 'a', kind: 'mesh', source: 'a.glb' }, ['Any Name']],
])('the faces of %j are read', (solid, faces) => {
  expect(documentOf(textWith(solid, ...faces)).get('a')!.faces).toEqual(painted(...faces));
});

test.each([
  [BLOCK, 'tpo', 'Use one of "left"'],
  [BLOCK, 'Top', 'Did you mean "top"?'],
  [BLOCK, '__proto__', 'Use one of'],
  [CARVED, 'clip-2', 'Did you mean "clip-1"?'],
  [CARVED, 'dor/left', 'Did you mean "door/left"?'],
  [BRUSH, '4', 'Use one of "0", "1", "2", "3".'],
])('a face that is not there is refused: %j, %s', (solid, face, fix) => {
  expect(problemOf(textWith(solid, face))).toMatchObject({
    line: 3,
    solid: 'a',
    cause: `this ${solid.kind} has no face "${face}"`,
    fix: expect.stringContaining(fix),
  });
});

test('another kind keeps the faces that it shares, but a stray one that is given is refused', () => {
  const document = documentOf(textWith(BLOCK, 'top', 'left'));
  const revise = (fields: Record<string, unknown>) =>
    reviseSolid(document.get('a')!, fields, document.settings);
  const cylinder = revise({ kind: 'cylinder' });
  expect(cylinder.ok && cylinder.solid.faces).toEqual(painted('top'));
  expect(revise({ faces: painted('side') }).ok).toBe(false);
});

test('removing a cut drops only its own faces, in a prefab too', () => {
  const wall = { ...CARVED, faces: painted('top', 'door/left', '#2/side') };
  const level = {
    prefabs: [{ id: 'hut', solids: [wall] }],
    solids: [wall, { id: 'p', kind: 'prefab', prefab: 'hut' }],
  };
  for (const id of ['a', partId('p', 'a')]) {
    const document = after(level, () => (draft) => draft.remove(partId(id, 'door')));
    expect(document.get(id)!.faces).toEqual(painted('top', '#2/side'));
  }
});

test('a removed material leaves solids, faces and prefabs', () => {
  const wall = { ...BLOCK, material: 'moss', faces: { ...painted('top'), left: { material: 'moss' } } };
  const level = {
    materials: [{ id: 'moss', color: '#336633' }],
    prefabs: [{ id: 'hut', solids: [wall] }],
    solids: [wall],
  };
  const document = after(level, (before) => (draft) => dropMaterial(draft, before.records(), 'moss'));
  for (const { material, faces } of [document.get('a')!, document.settings.prefabs[0].records[0]]) {
    expect([material, faces]).toEqual(['grey', painted('top')]);
  }
});

test('clearing the last painted face leaves no trace', () => {
  const solid = documentOf(textWith(BLOCK, 'top')).get('a')!;
  expect(withFacePainted(solid, 'top', undefined).faces).toBeUndefined();
});
