import { expect, test } from './fixture.ts';
import { nextFrames, watchDrawCalls } from './fixture/frames.ts';
import { handsOn } from './fixture/hands.ts';
import { block, levelOf, open, solidsOf, textOf } from './fixture/level-text.ts';

test.use({ viewport: { width: 1024, height: 640 } });

test('a block is keyed by mouse and by keys, and plays without changing the level', async ({ formwork }) => {
  await formwork.write('lift.level.json', levelOf(block('lift')));
  const page = await formwork.start('lift.level.json');
  const { mouse, keyboard } = page;
  const hands = handsOn(page);
  await page.evaluate(() => {
    window.formwork.setView({ mode: 'plain', detail: 'off' });
    window.formwork.setCamera({ eye: [3, 5, 14], target: [3, 0, 0] });
  });
  const field = (name: string) => page.getByRole('textbox', { name, exact: true });
  const button = (name: string) => page.getByRole('button', { name });
  const type = async (name: string, text: string) => {
    await field(name).fill(text);
    await field(name).press('Enter');
  };
  const keysOf = async (track = 0) => JSON.parse(await textOf(page)).timeline?.tracks?.[track]?.keys;
  const pickAt = (x: number) =>
    page.evaluate((at) => window.formwork.pick(...window.formwork.project([at, 0, 1])), x);
  const [ruler, list] = [
    page.getByRole('slider', { name: 'Time ruler' }),
    page.getByRole('listbox', { name: 'Tracks' }),
  ];
  const xOf = async (seconds: number) => {
    const { x, width } = (await ruler.boundingBox())!;
    return x + (width * seconds) / 2;
  };

  await test.step('the key button starts a track, and a drag at another time adds to it', async () => {
    await keyboard.press('Alt+t');
    await expect(page.getByText('Nothing is animated yet')).toBeVisible();
    await type('Duration', '2');
    await type('Frame rate', '10');
    await hands.click([0, 0, 1]);
    await button('Key Position X').click();
    await expect(button('Key Position X')).toHaveAttribute('aria-pressed', 'true');
    await mouse.click(await xOf(1), (await ruler.boundingBox())!.y + 8);
    await expect(button('Key Position X')).toHaveAttribute('aria-pressed', 'mixed');
    await hands.drag([0, 0, 1], [6, 0, 1]);
    expect(await keysOf()).toEqual([
      [0, 0],
      [1, 6],
    ]);
    expect(await solidsOf(page)).toEqual([block('lift')]);
    await expect(field('Position X')).toHaveValue('6');
  });

  await test.step('it moves when played, and once stopped nothing is drawn', async () => {
    const text = await textOf(page);
    await button('Stop Timeline').click();
    expect([await pickAt(0), await pickAt(6)]).toEqual(['lift', null]);
    await button('Loop Timeline').click();
    await button('Play Timeline').click();
    await expect(ruler).toHaveAttribute('aria-valuenow', '2');
    expect([await pickAt(0), await pickAt(6), await textOf(page)]).toEqual([null, 'lift', text]);
    await button('Stop Timeline').click();
    await page.evaluate(() => window.formwork.idle());
    await nextFrames(page, 3);
    const drawCalls = await watchDrawCalls(page);
    await nextFrames(page, 10);
    expect([await drawCalls(), await pickAt(0), await textOf(page)]).toEqual([0, 'lift', text]);
  });

  await test.step('a key is dragged to a frame, as one undo step', async () => {
    const { y } = (await list.getByTitle('6 at 1 s').boundingBox())!;
    await mouse.move(await xOf(1), y + 12);
    await mouse.down();
    await mouse.move(await xOf(1.52), y + 12, { steps: 3 });
    await mouse.up();
    expect((await keysOf())[1]).toEqual([1.5, 6]);
    await keyboard.press('ControlOrMeta+z');
    expect((await keysOf())[1]).toEqual([1, 6]);
  });

  await test.step('the keyboard moves, changes, eases and deletes keys, and never the solid', async () => {
    await keyboard.press('ArrowRight');
    await keyboard.press('ArrowRight');
    await keyboard.press('Alt+ArrowRight');
    await keyboard.press('Enter');
    await keyboard.type('4\n');
    await expect(list).toBeFocused();
    await button('Easing').press('Enter');
    await page.getByRole('menuitemradio', { name: 'Stepped' }).press('Enter');
    expect((await keysOf())[1]).toEqual([1.1, 4, 'step']);
    await expect(page.getByRole('menu')).toBeHidden();
    await list.press('Delete');
    await list.press('Delete');
    expect([await keysOf(), await solidsOf(page)]).toEqual([[[0, 0]], [block('lift')]]);
  });

  await test.step('a typed size is a key, and one that makes no solid is refused', async () => {
    await field('Size Y').press('Alt+k');
    await type('Playhead', '2');
    await type('Size Y', '5');
    expect(await keysOf(1)).toEqual([
      [1, 2],
      [2, 5],
    ]);
    await list.getByTitle('5 at 2 s').click();
    await type('Key value', '-3');
    await expect(page.getByRole('alert').filter({ hasText: 'size.1' })).toContainText('not -3');
    await keyboard.press('Escape');
  });

  await test.step("a cut, a terrain's band and sea, and a group are keyed the same way", async () => {
    const cuts = [{ id: 'hole', kind: 'block', size: [1, 1, 3] }];
    const solids = [
      block('wall', { cuts, group: 'hut' }),
      {
        id: 'land',
        kind: 'terrain',
        position: [0, -9, 0],
        size: [4, 0, 4],
        seaLevel: 0,
        bands: [{ id: 'swell', type: 'cosines', terms: [{ amplitude: 0.1, frequency: 1 }] }],
      },
    ];
    await open(
      page,
      JSON.stringify({ format: 'formwork-level', version: 1, groups: [{ id: 'hut' }], solids }),
    );
    const keyAt = async (name: string, value: string) => {
      await type('Playhead', '0');
      await button(`Key ${name}`).click();
      await type('Playhead', '1');
      await type(name, value);
    };
    await page.evaluate(() => window.formwork.select(['land']));
    await keyAt('Sea level', '2');
    await keyAt('swell wave 1 phase', '3');
    await page.evaluate(() => window.formwork.select(['wall']));
    await keyAt('Group swing Y', '90');
    await page.getByRole('button', { name: /^hole/ }).click();
    await expect(field('Size X')).toHaveValue('1');
    await keyAt('Size X', '1.5');
    const saved = JSON.parse(await textOf(page));
    expect(saved.solids).toEqual(solids);
    expect(saved.timeline.tracks).toEqual([
      {
        solid: 'land',
        property: 'seaLevel',
        keys: [
          [0, 0],
          [1, 2],
        ],
      },
      {
        solid: 'land',
        property: 'bands.swell.terms.0.phase',
        keys: [
          [0, 0],
          [1, 3],
        ],
      },
      {
        group: 'hut',
        property: 'rotation.1',
        keys: [
          [0, 0],
          [1, 90],
        ],
      },
      {
        solid: 'wall',
        property: 'cuts.hole.size.0',
        keys: [
          [0, 1],
          [1, 1.5],
        ],
      },
    ]);
  });

  await test.step('of 1,000 tracks, only those in view are in the page', async () => {
    const solids = Array.from({ length: 1000 }, (_, at) => block(`s${at}`, { position: [3 * at, 0, 99] }));
    const tracks = solids.map(({ id }) => ({
      solid: id,
      property: 'position.1',
      keys: [
        [0, 0],
        [1, 1],
      ],
    }));
    await open(page, JSON.stringify({ format: 'formwork-level', version: 1, solids, timeline: { tracks } }));
    await expect(list.getByRole('option', { name: 's0: Position Y' })).toBeVisible();
    await list.press('End');
    await expect(list.getByRole('option', { name: 's999: Position Y' })).toBeVisible();
    expect(await list.getByRole('option').count()).toBeLessThan(12);
  });
});
