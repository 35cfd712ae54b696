import { expect, test } from 'vitest';
import { block, selectedIds, solid, solids, start, text } from '../testing/hands.ts';
import { volumeOf } from '../../../shared/math/convex.ts';
import { convexBodyOf } from '../../../shared/solids/convex-form.ts';
import { rayThrough, viewpointOf } from '../../../shared/view/camera.ts';
import { useNotice } from '../../editor/notices.ts';
import { openLevel } from '../../editor/open-level.ts';
import { updateSolid } from '../../editor/solid-edits.ts';
import { applyClip, clipPlane, cycleKeptSide, useClip } from './clip-state.ts';
import { clipTool } from './clip-tool.ts';

const onCube = (more = {}) =>
  start([block('a', [0, 1, 0], [2, 2, 2], more)], { tool: 'clip', selected: ['a'] });
const volume = (id: string) => volumeOf(convexBodyOf(solid(id))!);
const notice = () => useNotice.getState().notice?.message;

test('two points clip square to their face, on the grid, and the solid stays a block', async () => {
  const hands = await start([block('a', [0, 1, 0])], { tool: 'clip' });
  const before = text();
  hands.click([0.1, 1.9, 1]).click([0.9, 1.1, 1]);
  expect(selectedIds()).toEqual(['a']);
  expect(hands.dispatcher.feedback().marks).toContainEqual(expect.objectContaining({ text: 'Remove' }));
  cycleKeptSide();
  applyClip();
  expect(solid('a')).toMatchObject({ kind: 'block', clips: [[1, 1, 0, 1]] });
  expect(useClip.getState().points).toEqual([]);
  openLevel().history.undo();
  expect(text()).toBe(before);
});

test('three points split a turned brush into two that make up the whole', async () => {
  const hands = await onCube({ rotation: [0, 90, 0] });
  updateSolid('a', { kind: 'brush' });
  hands.click([0, 1.9, 1]).click([0.9, 1, 1]).click([0.9, 2, 0]);
  cycleKeptSide();
  cycleKeptSide();
  applyClip();
  expect(selectedIds()).toHaveLength(2);
  expect(solids().map(({ kind, clips }) => [kind, clips])).toEqual([
    ['brush', undefined],
    ['brush', undefined],
  ]);
  expect(selectedIds().map(volume).sort()).toEqual([expect.closeTo(1 / 6), expect.closeTo(8 - 1 / 6)]);
});

test('a drag lays a line, its points can be dragged, and Escape takes a drag back', async () => {
  const hands = await onCube();
  hands.drag([0, 0.5, 1], [0.5, 1.5, 1]).drag([0.5, 1.5, 1], [0, 1.5, 1]);
  expect(clipPlane()?.normal).toEqual([1, 0, 0]);
  hands.press([0, 1.5, 1]).to([-0.5, 1, 1]).keys('Escape');
  expect(clipPlane()?.normal).toEqual([1, 0, 0]);
});

test('a clip that removes nothing or everything changes nothing, and says so', async () => {
  const hands = await onCube();
  hands.click([0.95, 0.5, 1]).click([0.95, 1.5, 1]);
  for (const reason of [/does not pass through/, /nothing of "a"/, /does not pass through/]) {
    applyClip();
    expect(notice()).toMatch(reason);
    cycleKeptSide();
  }
  expect(openLevel().history.undoLabel).toBeUndefined();
});

test('in an orthographic view, two points in empty space clip along the view', async () => {
  await onCube();
  const view = viewpointOf({ eye: [0, 0, 50], target: [0, 0, 0], span: 10 }, 100, 100);
  for (const [x, y] of [
    [21, 71],
    [79, 9],
  ]) {
    const pointer = { x, y, view, ray: rayThrough(view, x, y), hit: undefined };
    clipTool.offer({ ...pointer, alt: false, shift: false, control: false }).click!();
  }
  applyClip();
  expect(solid('a').clips).toEqual([[-1, 1, 0, 0]]);
});
