import { expect, test } from 'vitest';
import { runFormwork } from '../../testing/built-command.ts';
import { temporaryFolder } from '../../testing/temporary-folder.ts';

const level = JSON.stringify({
  format: 'formwork-level',
  version: 1,
  lighting: { sky: [1, 0.5, 0], quality: 'draft' },
  markers: [
    { id: 'above', kind: 'light', position: [0, 2, 0], range: 1000 },
    { id: 'hidden', kind: 'light', position: [0, 1, 0], hidden: true },
  ],
  materials: [{ id: 'grey', color: '#000000' }],
  solids: [{ id: 'slab', kind: 'block', position: [0, -0.25, 0], size: [8, 0.5, 8] }],
});

const light = (...flags: string[]) =>
  runFormwork(['light', 'slab.json', ...flags], { cwd: temporaryFolder({ 'slab.json': level }) });

test('a reading is the sky and a lamp from two metres, without the sun', async () => {
  const { status, stdout } = await light('--at=0,0,0', '--normal=0,5,0', '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    irradiance: [2, 1.5, 1].map((part) => expect.closeTo(part, 1)),
    bricks: expect.objectContaining({ 1: expect.any(Number) }),
  });
});

test('a normal of no length is a wrong call', async () => {
  expect(await light('--at=0,0,0', '--normal=0,0,0')).toMatchObject({ status: 2, stdout: '' });
});
