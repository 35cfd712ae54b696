import { expect, test } from 'vitest';
import { moveSolids, copySolids } from './edits/move.ts';
import { History } from './history.ts';
import { cutsOf, partId } from './parts.ts';
import { describeProblem, readLevel } from './read.ts';
import { documentOf } from './testing/level-text.ts';
import { writeLevel } from './write.ts';

const TEXT = `{
  "format": "formwork-level",
  "version": 1,
  "groups": [
    {"id":"town"},
    {"id":"street","parent":"town","pivot":[1,0,0],"properties":{"key":9007199254740993}}
  ],
  "prefabs": [
    {"id":"lamp","markers":[
      {"id":"bulb","kind":"light","position":[0,3,0],"range":4}
    ],"solids":[
      {"id":"post","kind":"block","position":[1,1.5,0],"size":[0.2,3,0.2]}
    ]},
    {"id":"pair","solids":[
      {"id":"left","kind":"prefab","position":[0,0,-2],"prefab":"lamp"}
    ]}
  ],
  "markers": [
    {"id":"start","kind":"spawn","position":[0,0,4]},
    {"id":"odd","kind":"Block"}
  ],
  "solids": [
    {"id":"a","kind":"prefab","position":[10,0,0],"rotation":[0,90,0],"prefab":"lamp","group":"street"},
    {"id":"b","kind":"prefab","prefab":"pair"},
    {"id":"wall","kind":"block","position":[0,1.5,-4],"rotation":[0,90,0],"size":[4,3,0.25],"cuts":[{"kind":"block","position":[1,-0.5,0],"size":[1,2,0.25]}]}
  ]
}
`;

function opened() {
  const document = documentOf(TEXT);
  return { document, history: new History(document, { capture: () => 0, restore: () => undefined }) };
}
const nestedPost = partId(partId('b', 'left'), 'post');

test('groups, prefabs, markers and cuts are written back byte for byte', () => {
  expect(writeLevel(opened().document)).toBe(TEXT);
});

test('placements are expanded into world space, at every depth', () => {
  const { document } = opened();
  expect(document.size).toBe(3);
  expect(document.get(partId('a', 'post'))).toMatchObject({
    position: [10, 1.5, -1],
    rotation: [0, 90, 0],
    group: 'street',
  });
  expect(document.get(nestedPost)?.position).toEqual([1, 1.5, -2]);
  expect(document.markers().map(({ marker }) => marker)).toEqual(['light', 'light', 'spawn', 'Block']);
});

test('moving one part moves it in every placement, changes one line, and is undone', () => {
  const { document, history } = opened();
  const heard: number[] = [];
  document.subscribe(({ solids }) => heard.push(solids.length));
  history.transact('Move', (draft) => moveSolids(draft, [draft.get(partId('a', 'post'))!], [0, 0, -1]));
  expect(document.get(nestedPost)?.position).toEqual([2, 1.5, -2]);
  expect(writeLevel(document)).toBe(TEXT.replace('[1,1.5,0]', '[2,1.5,0]'));
  expect(heard).toEqual([2]);
  history.undo();
  expect(writeLevel(document)).toBe(TEXT);
});

test('removing a placement takes its parts with it', () => {
  const { document, history } = opened();
  history.transact('Delete', (draft) => draft.remove('b'));
  expect([document.size, document.markers().length, document.get(nestedPost)]).toEqual([2, 3, undefined]);
});

test('a cut is moved, copied and removed in world space', () => {
  const { document, history } = opened();
  const [door] = cutsOf(document.get('wall')!);
  expect(door.position).toEqual([0, 1, -5]);
  history.transact('Copy', (draft) => void copySolids(draft, [door], [0, 0, 2]));
  history.transact('Delete', (draft) => draft.remove(door.id));
  expect(document.get('wall')?.cuts).toMatchObject([
    { id: 'block-1', position: [-1, -0.5, 0], rotation: [0, 0, 0] },
  ]);
});

const doubling = Array.from({ length: 40 }, (_, at) => ({
  id: `p${at}`,
  solids: at === 39 ? [] : ['x', 'y'].map((id) => ({ id, kind: 'prefab', prefab: `p${at + 1}` })),
}));

test.each([
  [{ groups: [{ id: 'g', parent: 'g' }] }, 'the group "g" is inside itself'],
  [{ groups: [{ id: 'g', parent: 'h' }] }, 'unknown group "h"'],
  [
    { prefabs: [{ id: 'p', solids: [{ id: 'x', kind: 'prefab', prefab: 'p' }] }] },
    'the prefab "p" is inside itself',
  ],
  [
    { prefabs: doubling, solids: [{ id: 'x', kind: 'prefab', prefab: 'p0' }] },
    'holds at most 2,000,000 solids',
  ],
  [{ markers: [{ id: 'm', kind: 'spawn', range: 2 }] }, 'marker "m": "range" does not apply to a spawn'],
  [
    { solids: [{ id: 'x', kind: 'block', size: [1, 1, 1], cuts: [{ kind: 'block', szie: 1 }] }] },
    'Did you mean "size"?',
  ],
  [{ solids: [{ id: 'x', kind: 'plane', size: [1, 0, 1], cuts: [] }] }, '"cuts" does not apply to a plane'],
  [{ solids: [{ id: 'x', kind: 'block', size: [1, 1, 1], clips: [[0, 0, 0, 1]] }] }, 'has no length'],
])('is refused: %#', (fields, message) => {
  const result = readLevel(JSON.stringify({ format: 'formwork-level', version: 1, solids: [], ...fields }));
  expect(!result.ok && describeProblem(result.problem)).toContain(message);
});
