import { selfTestFile, selfTestGlobal, selfTestPage, type SelfTestCheck } from '../shared/host/self-test.ts';
import { expect, test, type Formwork } from './fixture.ts';

async function runSelfTest(formwork: Formwork, contents: string) {
  await formwork.write(selfTestFile, contents);
  const page = await formwork.start(selfTestFile);
  await page.goto(new URL(selfTestPage, page.url()).href);
  const checks = await page.evaluate<SelfTestCheck[]>(selfTestGlobal);
  // The page tries to run text as code, and the fixture must have seen that refused.
  expect(formwork.errors.splice(0)).toContainEqual(expect.stringContaining('Content Security Policy'));
  return checks;
}

test('the self-test passes', async ({ formwork }) => {
  const checks = await runSelfTest(formwork, '');
  expect(checks.filter(({ passed }) => !passed)).toEqual([]);
  expect(checks).toHaveLength(9);
});

test('the self-test leaves a file with anything in it alone', async ({ formwork }) => {
  const checks = await runSelfTest(formwork, 'mine');
  expect(checks).toContainEqual(expect.objectContaining({ name: 'Large save', passed: false }));
  expect(await formwork.read(selfTestFile)).toBe('mine');
});

test.describe('in the browser', () => {
  test.skip(({ host }) => host === 'electron', 'The desktop has no token and no tab.');

  test('the token leaves the address, and a reload still opens the file', async ({ formwork }) => {
    const page = await formwork.startSample('cube.level.json');
    expect(new URL(page.url()).hash).toBe('');
    await page.reload();
    await expect(page).toHaveTitle('cube.level.json – Formwork');
  });

  test('closing the tab asks first while there are unsaved changes', async ({ formwork }) => {
    const page = await formwork.startSample('cube.level.json');
    // A browser asks only in a page that has had input.
    await page.keyboard.press('x');
    await page.evaluate(() => window.formwork.add({ kind: 'block', size: [1, 1, 1] }));
    await expect(page).toHaveTitle('cube.level.json ● – Formwork');
    const prompt = page.waitForEvent('dialog');
    await page.close({ runBeforeUnload: true });
    expect((await prompt).type()).toBe('beforeunload');
    await (await prompt).dismiss();

    await page.evaluate(() => window.formwork.run('file.save'));
    await expect(page).toHaveTitle('cube.level.json – Formwork');
    await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
  });
});
