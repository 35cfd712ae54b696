import { describe, expect, test } from 'vitest';
import type { LevelDocument } from '../level/document.ts';
import { partId } from '../level/parts.ts';
import { writeLevel } from '../level/write.ts';
import type { Vec3 } from '../math/vector.ts';
import { pick } from '../residency/pick.ts';
import { buildCount } from '../residency/shape-cache.ts';
import { historyOf, worldOf } from '../residency/testing/worlds.ts';
import type { World } from '../residency/world.ts';
import { inlineExecutor, type Executor } from '../work/jobs.ts';
import { Playback } from './playback.ts';
import { animated, block, groupRamp, ramp } from './testing/timelines.ts';

const near = (vector: Vec3) => vector.map((part) => expect.closeTo(part, 4));

/** Each job takes as long as `costOf` says on a clock that the test turns, and none waits for another. */
async function staged(document: LevelDocument, costOf: (input: never) => number = () => 1) {
  const clock = { now: 0, isOn: false };
  let waiting: { due: number; finish: () => Promise<void> }[] = [];
  const executor: Executor = {
    run: (name, input, options) =>
      clock.isOn
        ? new Promise((resolve, reject) => {
            const finish = () => inlineExecutor.run(name, input, options).then(resolve, reject);
            waiting.push({ due: clock.now + costOf(input as never), finish });
          })
        : inlineExecutor.run(name, input, options),
  };
  const world = await worldOf(document, executor);
  const playback = new Playback(world, () => clock.now);
  async function play(ticks: number) {
    clock.isOn = true;
    for (let tick = 0; tick < ticks; tick++) {
      const end = clock.now + 50;
      playback.tick((clock.now / 1000) % 4);
      playback.frameDrawn();
      for (const job of waiting.filter(({ due }) => due <= end).toSorted((a, b) => a.due - b.due)) {
        clock.now = job.due;
        await job.finish();
        await new Promise(setImmediate);
      }
      waiting = waiting.filter(({ due }) => due > end);
      clock.now = end;
    }
    clock.isOn = false;
  }
  const topAt = (x: number, z = 0) => pick(world, { origin: [x, 99, z], direction: [0, -1, 0] })?.point[1];
  return { world, playback, play, topAt };
}

describe('motion', () => {
  test('is drawn, culled and picked, and neither builds nor edits anything', async () => {
    const tracks = [ramp('lift', 'position.0', 0, 40), ramp('ball', 'size.1', 2, 6)];
    const document = animated(
      [block('lift'), block('ball', { kind: 'sphere', position: [0, 0, 9] })],
      tracks,
    );
    const { world, playback, play, topAt } = await staged(document);
    const [text, builds] = [writeLevel(document), buildCount()];
    await play(41);
    expect([topAt(0), topAt(20), world.boundsAt(0).min, topAt(0, 9)]).toEqual([
      undefined,
      1,
      near([19, -1, -1]),
      expect.closeTo(2),
    ]);
    expect(world.boundsAt(1).max[1]).toBeCloseTo(2);
    expect(pick(world, { origin: [20, 9, 0], direction: [0, -1, 0] })?.solid).toBe(document.get('lift'));
    playback.show(undefined);
    expect([topAt(0), topAt(20), world.poses.slots]).toEqual([1, undefined, []]);
    expect([writeLevel(document), document.revision, buildCount()]).toEqual([text, 0, builds]);
  });

  test('composes a record, its placement and nested groups, each about its pivot', async () => {
    const placement = { id: 'p', kind: 'prefab', prefab: 'knob', position: [3, 0, 0], group: 'door' };
    const document = animated(
      [placement],
      [
        ramp('p', 'position.1', 0, 2),
        groupRamp('door', 'rotation.1', 90),
        groupRamp('ship', 'position.0', 10),
      ],
      {
        groups: [
          { id: 'door', parent: 'deck', pivot: [1, 0, 0] },
          { id: 'deck', parent: 'ship' },
          { id: 'ship' },
        ],
        prefabs: [{ id: 'knob', solids: [block('k', { position: [1, 0, 0] })] }],
        markers: [{ id: 'lamp', kind: 'light', position: [0, 5, 0], group: 'deck' }],
      },
    );
    const { world, playback } = await staged(document);
    playback.show(4);
    expect(world.posed(document.get(partId('p', 'k'))!)).toMatchObject({
      position: [11, 2, -3],
      rotation: [0, 90, 0],
    });
    expect(world.markers()).toMatchObject([{ position: [10, 5, 0] }]);
  });

  test('follows edits and their undoing while paused', async () => {
    const document = animated(
      [block('a', { group: 'g' }), block('b', { position: [5, 0, 0] })],
      [groupRamp('g', 'position.1', 8)],
      { groups: [{ id: 'g' }] },
    );
    const { playback, topAt } = await staged(document);
    const history = historyOf(document);
    playback.show(2);
    history.transact('Join', (draft) => draft.put({ ...draft.get('b')!, group: 'g' }));
    expect([topAt(0), topAt(5)]).toEqual([5, 5]);
    history.transact('Delete', (draft) => draft.remove('a'));
    expect([topAt(0), topAt(5)]).toEqual([undefined, 5]);
    history.undo();
    history.undo();
    expect([topAt(0), topAt(5)]).toEqual([5, 1]);
  });
});

describe('changing shapes', () => {
  const level = () =>
    animated(
      [
        block('pipe', { kind: 'pipe', sides: 48 }),
        block('tube', { kind: 'pipe', sides: 16, position: [9, 0, 0] }),
      ],
      [ramp('pipe', 'size.0', 2, 3), ramp('tube', 'size.0', 2, 4)],
    );
  const costly = ([{ sides }]: { sides: number }[]) => ({ 48: 160, 24: 70 })[sides] ?? 10;
  const trianglesIn = (world: World) => {
    const { clusters, meshletCount } = world.shapeAt(0)!.shape;
    return clusters.firstTriangle[meshletCount];
  };
  const levelsOf = ({ groups }: Playback) => groups.map(({ desired, aspiration }) => [desired, aspiration]);

  test('are capped each by its own cost, never go stale, and recover when the load lifts', async () => {
    let isLoaded = true;
    const { playback, play, world } = await staged(level(), (input) => (isLoaded ? costly(input) : 10));
    const full = trianglesIn(world);
    await play(30);
    expect([levelsOf(playback), playback.staleTicks]).toEqual([
      [
        [2, 0],
        [1, 1],
      ],
      0,
    ]);
    expect(trianglesIn(world)).toBeLessThan(full);
    historyOf(world.document).transact('Name', (draft) => draft.put({ ...draft.get('pipe')!, name: 'P' }));
    expect(levelsOf(playback)[0]).toEqual([2, 0]);
    isLoaded = false;
    await play(42);
    expect([levelsOf(playback), playback.staleTicks]).toEqual([
      [
        [2, 2],
        [1, 1],
      ],
      0,
    ]);
    expect(trianglesIn(world)).toBe(full);
  });

  test('go stale without the policy', async () => {
    const { playback, play } = await staged(level(), costly);
    playback.hasPolicy = false;
    await play(20);
    expect([playback.ticks, playback.staleTicks]).toEqual([20, 18]);
  });

  test('are in full detail again on pause, and leave nothing behind on stop', async () => {
    const { playback, play, world } = await staged(level(), costly);
    const [full, meshlets] = [trianglesIn(world), world.meshlets];
    await play(16);
    playback.show(1);
    await world.settled();
    expect([trianglesIn(world), levelsOf(playback)[0]]).toEqual([full, [2, 2]]);
    playback.show(undefined);
    await world.settled();
    expect([world.meshlets, world.boundsAt(0).max]).toEqual([meshlets, near([1, 1, 1])]);
  });

  test('of a terrain are whole trees, which give way to streaming on pause', async () => {
    const sea = { id: 'sea', kind: 'terrain', size: [64, 0, 64], seaLevel: 1 };
    const { playback, play, world, topAt } = await staged(animated([sea], [ramp('sea', 'seaLevel', 1, 21)]));
    await play(3);
    const { terrains } = world;
    expect([terrains.at(0)!.shown!.heights, terrains.patches.count]).toEqual([[1.5, 1.5], 5]);
    expect(topAt(0)).toBeCloseTo(1.5);
    playback.show(4);
    await world.settled();
    expect(terrains.at(0)!.next).toMatchObject({ heights: [21, 21], pinned: undefined });
  });
});
