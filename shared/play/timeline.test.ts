import { expect, test } from 'vitest';
import type { Vec3 } from '../math/vector.ts';
import { Playback } from '../playback/playback.ts';
import { animated, block, ramp } from '../playback/testing/timelines.ts';
import { FLOOR, FORWARD, hold, playIn, STILL, walk } from './testing/walks.ts';

const at = (point: Vec3) => point.map((part) => expect.closeTo(part, 1));
const markers = [{ id: 'start', kind: 'spawn' }];
const floor = { id: 'floor', ...FLOOR };
const lift = block('lift', { position: [0, -50, 0], size: [2, 0.2, 2] });

test('a lift carries the player up, along and far down, from where its first keys put it', async () => {
  const rise = {
    solid: 'lift',
    property: 'position.1',
    keys: [
      [0, -0.1, 'ease'],
      [2, 8.9],
      [10, -80.1],
    ],
  };
  const session = await playIn(
    animated([lift], [rise, ramp('lift', 'position.0', 0, 20)], { markers }, { duration: 20 }),
  );
  expect(hold(session, 2, STILL).at(-1)).toEqual(at([10, 9, 0]));
  expect([hold(session, 9, STILL).at(-1), session.events]).toEqual([at([20, -80, 0]), []]);
});

test('a door blocks while it is shut, and lets the player by once it has swung open', async () => {
  const leaf = block('leaf', { position: [0, 1.5, -2], size: [4, 3, 0.2], group: 'door' });
  const swing = {
    group: 'door',
    property: 'rotation.1',
    keys: [
      [2, 0],
      [3, 90],
    ],
  };
  const groups = [{ id: 'door', pivot: [-2, 0, -2] }];
  const session = await playIn(animated([floor, leaf], [swing], { markers, groups }, { duration: 60 }));
  const radius = session.player.metrics.width / 2;
  expect(hold(session, 1.9).at(-1)).toEqual(at([0, 0, radius - 1.9]));
  hold(session, 1.2, STILL);
  expect(walk(session, 10)).toEqual(at([0, 0, radius - 11.9]));
});

test('a wall that comes from afar pushes the player, and blocks it', async () => {
  const wall = block('wall', { position: [0, 2, -20], size: [4, 4, 0.2] });
  const slide = {
    solid: 'wall',
    property: 'position.2',
    keys: [
      [0, -20],
      [2.2, 2],
    ],
  };
  const session = await playIn(animated([floor, wall], [slide], { markers }));
  hold(session, 2.5, STILL);
  expect(walk(session, 2)).toEqual(at([0, 0, 2.4]));
});

test('a floor that grows lifts the player', async () => {
  const session = await playIn(
    animated([block('a', { position: [0, -1, 0] })], [ramp('a', 'size.1', 2, 6)], { markers }),
  );
  expect(hold(session, 3, STILL).at(-1)).toEqual(at([0, 1.5, 0]));
});

test('a walk on moving things ends at the very same place at any frame rate', async () => {
  const ends = [];
  for (const fps of [4, 30, 144]) {
    const disc = block('disc', { position: [0, -0.1, 0], size: [40, 0.2, 40] });
    const tracks = [
      ramp('disc', 'rotation.1', 0, 90),
      ramp('disc', 'position.1', -0.1, 3),
      ramp('b', 'position.0', -6, 6),
    ];
    const session = await playIn(animated([disc, block('b', { position: [0, 2, -6] })], tracks, { markers }));
    const playback = new Playback(session.index.world, () => 0);
    for (let frame = 0; frame < 3 * fps; frame++) {
      session.advance(1 / fps, FORWARD);
      playback.glide(session.shownSeconds);
    }
    ends.push(session.player.feet);
  }
  expect(ends[0][1]).toBeCloseTo(2.325, 1);
  expect(ends).toEqual([ends[0], ends[0], ends[0]]);
});
