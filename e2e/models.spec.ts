import { mkdir, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import type { Page } from '@playwright/test';
import { bumpyRing } from '../shared/geometry/testing/surfaces.ts';
import {
  CRATE,
  documentWith,
  glbOf,
  glbOfDocument,
  gltfOf,
  jsonBytes,
} from '../shared/models/testing/gltf-files.ts';
import { expect, test } from './fixture.ts';
import { handsOn } from './fixture/hands.ts';
import { block, levelOf, open, selectionOf, solidsIn, solidsOf, statsOf } from './fixture/level-text.ts';
import { drawn, middleColour } from './fixture/pixels.ts';
import { startQuickly } from './fixture/quick-start.ts';

const model = (source: string, fields = {}) => ({ id: 'model', kind: 'mesh', source, ...fields });
const meshletsOf = (page: Page) =>
  page.evaluate(() => window.formwork.idle().then(() => window.formwork.stats().meshlets));

async function choose(page: Page, menu: string, item: string) {
  await page.getByRole('menuitem', { name: menu }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

for (const Compression of [KHRDracoMeshCompression, EXTMeshoptCompression]) {
  test(`a model with ${Compression.EXTENSION_NAME} is drawn in its base colour`, async ({ formwork }) => {
    const { document, mesh } = documentWith(CRATE);
    document.createExtension<KHRDracoMeshCompression | EXTMeshoptCompression>(Compression).setRequired(true);
    mesh.listPrimitives()[0].setMaterial(document.createMaterial().setBaseColorFactor([0, 1, 0, 1]));
    await formwork.write('crate.glb', await glbOfDocument(document));
    const page = await startQuickly(formwork, levelOf());
    await open(page, levelOf(model('crate.glb')));
    const picture = await drawn(page, {}, { eye: [3, 4, 6], target: [0.5, 1, 1.5], fov: 60 });
    const [red, green, blue] = middleColour(picture);
    expect([red, green > 100, blue]).toEqual([0, true, 0]);
  });
}

test('the sidecar is written once, used the next time, and replaced when damaged', async ({ formwork }) => {
  await formwork.write('ring.glb', await glbOf(bumpyRing(60, 20)));
  const page = await startQuickly(formwork, levelOf());
  const buildsToOpen = async () => {
    const before = (await statsOf(page)).residency.builds;
    await open(page, levelOf(model('ring.glb'), model('./ring.glb', { id: 'twin' })));
    return (await statsOf(page)).residency.builds - before;
  };
  const sidecarSize = async () => (await stat(join(formwork.folder, 'ring.glb.meshlets'))).size;
  expect([await buildsToOpen(), await buildsToOpen()]).toEqual([1, 0]);
  const size = await sidecarSize();
  await formwork.write('ring.glb.meshlets', new Uint8Array(100));
  expect([await buildsToOpen(), await sidecarSize()]).toEqual([1, size]);
});

test('a missing model is a box with a message, which is picked, saved and reloaded', async ({ formwork }) => {
  const record = model('props/crate.glb', { position: [0, 1, 0], size: [2, 2, 2] });
  const page = await startQuickly(formwork, levelOf(record));
  await expect(page.locator('svg.marks')).toContainText('props/crate.glb');
  await page.keyboard.press('Q');
  await handsOn(page).click([0, 1, 0]);
  expect(await selectionOf(page)).toEqual(['model']);
  await expect(page.getByRole('status').filter({ hasText: 'no such file' })).toBeVisible();
  await page.evaluate(() => window.formwork.run('file.save'));
  expect(solidsIn(await formwork.read('keep.level.json'))).toEqual([record]);

  await formwork.write('props/crate.glb', await glbOf(CRATE));
  await page.getByRole('button', { name: 'Reload' }).click();
  expect(await meshletsOf(page)).toBe(12);
  await expect(page.locator('svg.marks')).not.toContainText('crate.glb');
  await page.getByRole('button', { name: 'Use Own Size' }).click();
  await expect(page.getByLabel('Size Z')).toHaveValue('3');
});

test.describe('in the browser', () => {
  test.skip(({ host }) => host !== 'browser', 'These use its own file picker, drops and server.');

  test('a level shows while its model builds, and the build can be cancelled and tried again', async ({
    formwork,
    context,
  }) => {
    await formwork.write('ring.glb', await glbOf(bumpyRing(60, 20)));
    const gate = Promise.withResolvers<void>();
    await context.route('**/build-model-*.js', (route) => gate.promise.then(() => route.continue()));
    const page = await startQuickly(formwork, levelOf(block('wall'), model('ring.glb')));
    await expect(page.getByRole('progressbar', { name: 'Building ring.glb' })).toBeVisible();
    expect((await statsOf(page)).meshlets).toBe(12);
    await page.getByRole('button', { name: 'Cancel' }).click();
    await expect(page.locator('svg.marks')).toContainText('cancelled');
    expect(await meshletsOf(page)).toBe(12);
    gate.resolve();
    await page.evaluate(() => window.formwork.run('add.reloadModels'));
    expect(await meshletsOf(page)).toBeGreaterThan(12);
  });

  test('Add Model places a file, and Save As keeps it and its undo steps working', async ({ formwork }) => {
    await formwork.write('props/crate.glb', await glbOf(CRATE));
    await mkdir(join(formwork.folder, 'act'));
    const page = await startQuickly(formwork, levelOf());
    await choose(page, 'Add', 'Model…');
    await page.getByRole('option', { name: 'props' }).dblclick();
    await page.getByRole('option', { name: 'crate.glb' }).dblclick();
    await expect.poll(() => solidsOf(page)).toMatchObject([{ name: 'crate', source: 'props/crate.glb' }]);
    await page.evaluate(() => window.formwork.update(window.formwork.selection()[0], { size: [1, 1, 1] }));

    await choose(page, 'File', 'Save As');
    await page.getByRole('option', { name: 'act' }).dblclick();
    await page.getByRole('dialog').getByRole('button', { name: 'Save', exact: true }).click();
    await expect(page).toHaveTitle('keep.level.json – Formwork');
    expect(solidsIn(await formwork.read('act/keep.level.json'))).toMatchObject([
      { source: '../props/crate.glb' },
    ]);
    await page.evaluate(() => window.formwork.run('edit.undo'));
    expect(await solidsOf(page)).toMatchObject([{ source: '../props/crate.glb' }]);
    expect(await meshletsOf(page)).toBe(12);
  });

  test('a model dropped with its side file lands under the pointer', async ({ formwork }) => {
    const { json, buffer } = await gltfOf(CRATE, 'my%20crate.bin');
    const page = await startQuickly(formwork, levelOf());
    const files = { 'crate.gltf': [...jsonBytes(json)], 'my crate.bin': [...buffer] };
    const dataTransfer = await page.evaluateHandle((contents) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of Object.entries(contents))
        transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    }, files);
    const [clientX, clientY] = await handsOn(page).pixelOf([3, 0, 2]);
    await page.locator('canvas').dispatchEvent('drop', { dataTransfer, clientX, clientY });
    await expect
      .poll(() => solidsOf(page))
      .toMatchObject([{ source: 'crate/crate.gltf', position: [3, 0, 2] }]);
    expect(await meshletsOf(page)).toBe(12);
  });

  test('a level cannot have a model read from outside the served folder', async ({ formwork }) => {
    await formwork.write('../outside/crate.glb', await glbOf(CRATE));
    const page = await startQuickly(formwork, levelOf(model('../outside/crate.glb')));
    await expect(page.locator('svg.marks')).toContainText(/lies\s*outside/);
    expect(await meshletsOf(page)).toBe(0);
    expect(await readdir(join(formwork.folder, '../outside'))).toEqual(['crate.glb']);
  });
});
