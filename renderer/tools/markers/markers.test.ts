import { expect, test } from 'vitest';
import { block, selectedIds, solid, start, text, view } from '../testing/hands.ts';
import { openLevel } from '../../editor/open-level.ts';
import { addSolid } from '../../editor/solid-edits.ts';
import { useViewSettings } from '../../editor/view-settings.ts';
import { select } from '../../editor/selection.ts';
import { markerMarks } from './marker-marks.ts';
import { chooseMarker } from './marker-tool.ts';

const labels = (marks: ReturnType<typeof markerMarks>) =>
  marks.flatMap((mark) => (mark.style === 'label' ? mark.text : []));

test('a spawn is placed on a face, turned by a drag, and then picked and moved like a solid', async () => {
  const hands = await start([block('floor', [0, 0.5, 0], [8, 1, 8])]);
  chooseMarker('spawn');
  hands.drag([1.1, 1, 0.9], [3.1, 1, 0.9]);
  expect(text()).toContain('{"id":"spawn-2","kind":"spawn","position":[1,1,1],"rotation":[0,-90,0]}');
  select([]);
  hands.click([1, 2, 1]);
  expect(selectedIds()).toEqual(['spawn-2']);
  hands.drag([1, 2, 1], [-1, 2, 1]);
  expect(solid('spawn-2').position).toEqual([-1, 1, 1]);
  expect(openLevel().document.size).toBe(1);
});

test('a light keeps clear of the wall that it is placed on', async () => {
  const hands = await start([block('wall', [0, 1.5, 0], [4, 3, 1])]);
  chooseMarker('light');
  hands.click([1, 2, 0.5]);
  expect(solid('light-2').position).toEqual([1, 2, 1]);
});

test('a marker behind a wall shows only while it is selected', async () => {
  await start([block('wall', [0, 2, 2], [12, 8, 1])]);
  await addSolid({ id: 'n', kind: 'note', text: '<b>mind the gap', position: [0, 1, 0] });
  expect(markerMarks(view())).toEqual([]);
  select(['n']);
  expect(labels(markerMarks(view()))).toEqual(['<b>mind the gap']);
});

test('a click goes through a trigger that is not shown', async () => {
  const hands = await start(
    [block('crate', [0, 1, 0]), block('zone', [0, 2, 0], [6, 4, 6], { role: 'trigger' })],
    { tool: 'select' },
  );
  expect(hands.click([0, 1, 1]) && selectedIds()).toEqual(['zone']);
  select([]);
  useViewSettings.setState({ veils: false });
  expect(hands.click([0, 1, 1]) && selectedIds()).toEqual(['crate']);
  useViewSettings.setState({ veils: true });
});

test('the ruler gives a length, a slope and the legs, and changes nothing', async () => {
  const hands = await start([block('step', [3, 1.5, -1], [2, 3, 2])], { tool: 'measure' });
  const before = text();
  hands.drag([-1, 0, -1], [3, 3, -1]);
  expect(labels([...hands.dispatcher.feedback().marks])).toEqual(['4 m', '3 m', '5 m · 36.9°']);
  expect(text()).toBe(before);
});

test('a length typed over an image sets its scale, about the first point', async () => {
  const hands = await start([], { tool: 'measure' });
  select([addSolid({ kind: 'image', source: 'plan.png', width: 10 })]);
  hands.press([1, 0, 0]).to([3, 0, 0]).keys('6', 'Enter');
  expect(solid('image-1')).toMatchObject({
    width: expect.closeTo(30, 3),
    position: [expect.closeTo(-2, 3), 0, 0],
  });
});
