import { expect, test } from 'vitest';
import { start, text } from '../tools/testing/hands.ts';
import {
  findBookmark,
  freeBookmarkId,
  goToBookmark,
  removeBookmark,
  renameBookmark,
  setBookmark,
} from './bookmarks.ts';
import { camera, HOME_CAMERA, HOME_PLAN, plan, setCamera, setPlan } from './camera.ts';
import { openLevel, openText } from './open-level.ts';
import { useViewSettings } from './view-settings.ts';

const bookmarkLines = () =>
  text()
    .split('\n')
    .filter((line) => line.includes('"eye"'))
    .map((line) => line.trim());
const layout = () => useViewSettings.getState().layout;

test('bookmarks are one line each, and bring their views back after the level is reopened', async () => {
  await start();
  setCamera({ eye: [0.1 + 0.2, 2, 3], target: [0, 1 / 3, 0], fov: 45 });
  setBookmark('2');
  renameBookmark('2', ' Gate "A" ');
  useViewSettings.setState({ layout: 'side' });
  setPlan({ centre: [4, 5, 6], span: 30 });
  setBookmark(freeBookmarkId());
  expect(bookmarkLines()).toEqual([
    '{"id":"2","name":"Gate \\"A\\"","eye":[0.3,2,3],"target":[0,0.3333,0],"fov":45},',
    '{"id":"1","eye":[5,5,6],"target":[4,5,6],"span":30}',
  ]);

  await openText(text(), null);
  setCamera(HOME_CAMERA);
  setPlan(HOME_PLAN);
  goToBookmark(findBookmark('2')!);
  expect([layout(), camera()]).toEqual([
    'perspective',
    { eye: [0.3, 2, 3], target: [0, 0.3333, 0], fov: 45 },
  ]);
  goToBookmark(findBookmark('1')!);
  expect([layout(), plan()]).toEqual(['side', { centre: [4, 5, 6], span: 30 }]);
});

test('each change is one undo step, and a change of nothing is none', async () => {
  await start();
  const texts = [text()];
  for (const edit of [() => setBookmark('1'), () => renameBookmark('1', 'Hall'), () => removeBookmark('1')]) {
    edit();
    if (findBookmark('1')) edit();
    texts.push(text());
  }
  for (const earlier of texts.slice(0, -1).toReversed()) {
    openLevel().history.undo();
    expect(text()).toBe(earlier);
  }
});

test('a camera that a file could not hold is refused, in the editor and in a file', async () => {
  await start();
  setCamera({ eye: [0, 0, 1e-6], target: [0, 0, 0], fov: 60 });
  expect(() => setBookmark('1')).toThrow(/looks at its own eye/);
  expect(bookmarkLines()).toEqual([]);
  const bookmarks = [{ id: '1', eye: [1, 2, 3], target: [1, 2, 3] }];
  const level = JSON.stringify({ format: 'formwork-level', version: 1, bookmarks, solids: [] });
  await expect(openText(level, null)).rejects.toThrow(/looks at its own eye/);
});
