import fc from 'fast-check';
import { expect, test } from 'vitest';
import { animated, block, groupRamp, ramp, timelineText } from '../../playback/testing/timelines.ts';
import { readLevel } from '../read.ts';
import { writeLevel } from '../write.ts';
import { bindTracks, evaluate } from './bound-track.ts';
import { valueAt, type Key } from './timeline.ts';

const WALL = block('wall', {
  cuts: [
    { id: 'v1.2', kind: 'block', size: [1, 1, 3] },
    { kind: 'cylinder', size: [1, 3, 1] },
  ],
});
const SEA = { id: 'sea', kind: 'terrain', size: [8, 0, 8], bands: [{ id: 'swell', type: 'fbm' }] };
const LEVEL = [WALL, SEA];
const GROUPS = { groups: [{ id: 'door' }] };

test('keys are linear, eased or stepped, and hold beyond the ends', () => {
  const keys: Key[] = [
    [1, 0],
    [2, 8, 'ease'],
    [4, 24, 'step'],
    [5, -1],
  ];
  expect([0, 1.25, 2, 2.5, 3, 4.99, 5, 9].map((time) => valueAt(keys, time))).toEqual([
    0, 2, 8, 10.5, 16, 24, -1, -1,
  ]);
});

test('no value lies outside the keys, so a range that holds for them holds throughout', () => {
  const value = fc.double({ noNaN: true, noDefaultInfinity: true });
  fc.assert(
    fc.property(value, value, fc.double({ min: 0, max: 3, noNaN: true }), (from, to, time) => {
      const between = valueAt(
        [
          [0, from, 'ease'],
          [3, to],
        ],
        time,
      );
      return between >= Math.min(from, to) && between <= Math.max(from, to);
    }),
    { seed: 1 },
  );
});

test('a path goes by keys, ids and indices into defaults, and a count is rounded', () => {
  const tracks = [ramp('wall', 'cuts.v1.2.position.0', 0, 1), ramp('wall', 'cuts.1.sides', 3, 8)];
  const document = animated(LEVEL, [...tracks, ramp('sea', 'bands.swell.octaves', 1, 4)]);
  const [wall, sea] = ['wall', 'sea'].map((id) => {
    const own = document.settings.timeline.tracks.filter(({ solid }) => solid === id);
    return evaluate(document.get(id)!, bindTracks(document.get(id)!, own), 1);
  });
  expect(wall.cuts).toMatchObject([{ position: [0.25, 0, 0] }, { sides: 4 }]);
  expect(sea.bands).toMatchObject([{ octaves: 2 }]);
  expect(document.get('wall')!.cuts![0].position).toEqual([0, 0, 0]);
});

test('each track is written on a line of its own, and read back the same', () => {
  const lift = {
    solid: 'wall',
    property: 'position.1',
    keys: [
      [0, 0, 'linear'],
      [4, 3, 'step'],
    ],
  };
  const text = writeLevel(animated(LEVEL, [lift, groupRamp('door', 'rotation.1', 90)], GROUPS));
  expect(text).toContain(`  "timeline": {"duration":4,"fps":20,"tracks":[
    {"solid":"wall","property":"position.1","keys":[[0,0],[4,3,"step"]]},
    {"group":"door","property":"rotation.1","keys":[[0,0],[4,90]]}
  ]},\n`);
  const again = readLevel(text);
  expect(again.ok && writeLevel(again.document)).toBe(text);
});

test.each([
  [ramp('lift', 'position.1', 0, 1), 'there is no such solid'],
  [groupRamp('gate', 'position.1', 1), 'unknown group "gate"'],
  [groupRamp('door', 'size.1', 1), 'there is no "size"'],
  [ramp('wall', 'szie.1', 1, 2), 'Did you mean "size"?'],
  [ramp('wall', 'size', 1, 2), 'is not a number'],
  [ramp('wall', 'size.length', 1, 2), 'there is no "size.length"'],
  [ramp('wall', '__proto__.x', 1, 2), 'there is no "__proto__"'],
  [ramp('wall', 'cuts.2.size.0', 1, 2), 'there is no "cuts.2"'],
  [ramp('wall', 'cuts.0.size.0', 1, 2), 'an earlier track has the same number'],
  [ramp('wall', 'size.1', 1, -3), 'at 4 s, "size[1]" must be from'],
  [ramp('wall', 'position.1', 1e9, 0), 'at 0 s, "position[1]" must be from'],
  [ramp('wall', 'cuts.1.sides', 3, 4.5), '4.5 at 4 s is not a whole number'],
  [ramp('sea', 'seaLevel', 0, 1), 'there is no "seaLevel"'],
  [ramp('sea', 'size.1', 0, 1), 'this kind is flat'],
  [{ solid: 'wall', property: 'size.0', keys: [] }, 'there are no keys'],
  [
    {
      solid: 'wall',
      property: 'size.0',
      keys: [
        [1, 1],
        [1, 2],
      ],
    },
    'Put the keys in order',
  ],
  [{ solid: 'wall', property: 'size.0', keys: [[1, 1, 'eased']] }, 'Did you mean "ease"?'],
  [{ ...ramp('wall', 'size.0', 1, 2), group: 'door' }, 'one of "solid" and "group"'],
])('%j is refused by name and line: %s', (track, message) => {
  const tracks = [ramp('wall', 'cuts.v1.2.size.0', 1, 2), track];
  const read = readLevel(timelineText(LEVEL, tracks, GROUPS));
  if (read.ok) throw new Error('It was read');
  const { line, cause, fix } = read.problem;
  expect(`${cause}. ${fix}`).toContain(message);
  expect(cause).toContain(`the track "${track.property}" of`);
  const lastTrack = timelineText(LEVEL, tracks, GROUPS).split('\n').lastIndexOf('   {') + 1;
  expect(line).toBeGreaterThanOrEqual(lastTrack);
});
