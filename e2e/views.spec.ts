import type { SolidFields } from '../renderer/api/formwork-api.ts';
import { MIRRORED_HAT_COLOUR } from '../renderer/draw/surface-fragment.ts';
import { REASON_SWATCHES } from '../renderer/draw/view-modes/einstein-classification.ts';
import { VIEW_MODES } from '../renderer/draw/view-modes/view-modes.ts';
import { CRATE, glbOf } from '../shared/models/testing/gltf-files.ts';
import type { Kind } from '../shared/solids/kind.ts';
import { KINDS } from '../shared/solids/kinds.ts';
import { mesh } from '../shared/solids/mesh.ts';
import { expect, test } from './fixture.ts';
import { nextFrames, watchDrawCalls } from './fixture/frames.ts';
import { handsOn } from './fixture/hands.ts';
import { block, levelOf, open, selectionOf, statsOf } from './fixture/level-text.ts';
import {
  colourAt,
  differingPixels,
  drawn,
  isShadeOf,
  middleColour,
  pixelsApart,
  shareApart,
} from './fixture/pixels.ts';
import { startQuickly } from './fixture/quick-start.ts';

const ORIGIN = [0, 0, 0];
const SMALL = [160, 120];
const from = (eye: number[], target = ORIGIN) => ({ eye, target, fov: 60 });

/** What a kind needs, besides a size, to fill half a metre about the origin. */
const OWN_FIELDS: Readonly<Record<string, SolidFields>> = {
  mesh: { source: 'crate.glb', position: [-0.25, -0.25, -0.25] },
};
const specimenOf = ({ id, sheet }: Kind): SolidFields => ({
  id,
  kind: id,
  size: [0.5, sheet ? 0 : 0.5, 0.5],
  ...OWN_FIELDS[id],
});

test('every kind is visible in every view, and has hats in Active Detail', async ({ formwork }) => {
  await formwork.write('crate.glb', await glbOf(CRATE));
  const page = await startQuickly(formwork, levelOf());
  const camera = from([0.5, 0.6, 0.8]);
  const views = VIEW_MODES.flatMap(({ id, variants }) =>
    variants.map((variant) => ({ mode: id, variant: variant.id, detail: 'on' as const, size: SMALL })),
  );
  const empties = [];
  for (const view of views) empties.push(await drawn(page, view, camera));

  for (const kind of [...KINDS, mesh]) {
    await open(page, levelOf(specimenOf(kind)));
    for (const [at, view] of views.entries()) {
      const share = shareApart(await drawn(page, view, camera), empties[at], 16);
      expect.soft(share, `${kind.id} in ${view.mode}, ${view.variant}`).toBeGreaterThan(0.02);
    }
    // In so small a picture a round solid is drawn from a parent, which gets no patch.
    const hats = await drawn(page, { mode: 'active-detail', leavesOnly: true });
    const bare = await drawn(page, { detail: 'off' });
    await drawn(page, { leavesOnly: false });
    expect.soft(shareApart(hats, bare, 16), `hats on ${kind.id}`).toBeGreaterThan(0.02);
  }
});

test('a cube shows six meshlet colours from a corner, and hats only from close up', async ({ formwork }) => {
  const page = await startQuickly(formwork, levelOf());
  const empty = await drawn(page, { mode: 'meshlet-colors', size: SMALL }, from([3, 3, 3]));
  await page.evaluate((cube) => window.formwork.add(cube), block('cube'));
  const cube = await drawn(page);
  const areas = Map.groupBy(differingPixels(cube, empty), (pixel) => colourAt(cube, pixel).join());
  // The rest are the blends along edges.
  expect([...areas.values()].filter((pixels) => pixels.length > 150)).toHaveLength(6);

  const near = await drawn(page, { mode: 'active-detail', detail: 'auto' }, from([0, 0, 1.4]));
  const hats = differingPixels(near, await drawn(page, { detail: 'off' }), 16);
  expect(hats.length).toBeGreaterThan(0.8 * near.width * near.height);
  // One hat in eight is mirrored, and its bevel is darker.
  const mirrored = hats.filter((pixel) => isShadeOf(colourAt(near, pixel), MIRRORED_HAT_COLOUR));
  expect(mirrored.length / hats.length).toBeGreaterThan(1 / 20);
  expect(mirrored.length / hats.length).toBeLessThan(1 / 5);

  const far = await drawn(page, { detail: 'auto' }, from([0, 0, 8]));
  expect((await statsOf(page)).view.patches).toBe(0);
  expect(pixelsApart(far, await drawn(page, { detail: 'off' }))).toBe(0);
});

test('Freeze View shows what a wall hid, which the other views really leave out', async ({ formwork }) => {
  const page = await startQuickly(
    formwork,
    levelOf(block('wall', { size: [8, 8, 0.5] }), block('crate', { position: [0, 0, -4] })),
  );
  const beside = from([10, 0, -4], [0, 0, -4]);
  await drawn(page, { mode: 'einstein-classification', detail: 'auto', size: SMALL }, from([0, 0, 10]));
  await page.keyboard.press('Shift+V');
  const frozen = middleColour(await drawn(page, {}, beside));
  expect(isShadeOf(frozen, REASON_SWATCHES.occluded.colour), `${frozen}`).toBe(true);
  expect((await statsOf(page)).view.reasons.occluded).toBe(12);
  await expect(page.locator('.marks .mark-wash.tone-plain')).toBeVisible();
  const plain = await drawn(page, { mode: 'plain' });
  expect(middleColour(plain)).toEqual(colourAt(plain, 0));

  await page.keyboard.press('Shift+V');
  const released = middleColour(await drawn(page, { mode: 'einstein-classification' }));
  expect(isShadeOf(released, REASON_SWATCHES.belowThreshold.colour), `${released}`).toBe(true);
});

test('solids 10 km out give the same picture as at the origin', async ({ formwork }) => {
  const page = await startQuickly(formwork, levelOf());
  // A 32-bit float steps by 1 mm out there: a third of a pixel from here, and the poster's whole relief.
  async function pictureAt(metres: number, mode: string) {
    const at = (x: number, y: number, z: number) => [x + metres, y, z - metres];
    await open(
      page,
      levelOf(
        block('floor', { position: at(0, -0.5, 0), size: [40, 1, 40] }),
        block('box', { position: at(0.0123, 0.15, 0.0456), size: [0.3, 0.3, 0.3] }),
        block('poster', { position: at(0.0123, 0.15, 0.1916), size: [0.2, 0.2, 0.01], material: 'red' }),
        { id: 'ball', kind: 'sphere', position: at(0.3217, 0.1, 0.0789), size: [0.2, 0.2, 0.2] },
      ),
    );
    return drawn(page, { mode, size: [320, 240] }, from(at(0.2345, 0.5, 0.5678), at(0.1, 0.1, 0)));
  }
  for (const mode of ['plain', 'shaded']) {
    expect(pixelsApart(await pictureAt(10_000, mode), await pictureAt(0, mode), 16), mode).toBeLessThan(5);
  }
});

test('an idle editor draws nothing, and a change draws by itself', async ({ formwork }) => {
  const page = await startQuickly(formwork, levelOf(block('cube')));
  const drawCalls = await watchDrawCalls(page);
  await page.getByRole('tab', { name: 'Diagnostics' }).click();
  await drawn(page, { mode: 'shaded', detail: 'auto', size: SMALL }, from([0, 0, 2]));
  await handsOn(page).click([0, 0, 1]);
  expect(await selectionOf(page)).toEqual(['cube']);
  await nextFrames(page, 5);
  await drawCalls();
  await nextFrames(page, 45);
  expect(await drawCalls()).toBe(0);

  await page.keyboard.press('Delete');
  await expect.poll(drawCalls).toBeGreaterThan(0);
});

test('a switch that changes what is drawn says so in the viewport, where a click undoes it', async ({
  formwork,
}) => {
  const page = await startQuickly(formwork, levelOf(block('cube')));
  await drawn(page, { culling: false, occlusion: false, leavesOnly: true }, from([0, 0, 30]));
  expect((await statsOf(page)).view.trianglesDrawn).toBe(12);
  for (const name of ['Culling off', 'Occlusion off', 'Meshlets only']) {
    await page.getByRole('button', { name }).click();
    await expect(page.getByRole('button', { name })).toHaveCount(0);
  }
  expect((await statsOf(page)).view.trianglesDrawn).toBe(2);
});
