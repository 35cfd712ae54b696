import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { valueOf } from '../host/testing/results.ts';
import { settle, startShell } from './testing/built-shell.ts';

async function withUnsavedChanges(saveResult: () => Promise<boolean> = async () => true) {
  const shell = await startShell({ platform: 'darwin' });
  const save = vi.fn(saveResult);
  shell.host.onSaveBeforeClose(save);
  shell.host.setDocument({ name: 'keep.level.json', dirty: true });
  await settle();
  return { ...shell, save };
}

test('the title shows unsaved changes; without them the window closes unasked', async () => {
  const { host, window, seen } = await withUnsavedChanges();
  expect(window.state).toMatchObject({ title: 'keep.level.json ● – Formwork', edited: true });
  host.setDocument({ name: 'keep.level.json', dirty: false });
  await settle();
  expect(window.state).toMatchObject({ title: 'keep.level.json – Formwork', edited: false });
  window.close();
  await settle();
  expect(seen).toMatchObject({ dialogs: [], exitCode: 0 });
});

describe.each(['closing', 'quitting'])('%s with unsaved changes', (way) => {
  test.each([
    ['Save', 1, 0],
    ["Don't Save", 0, 0],
    ['Cancel', 0, null],
    [null, 0, null],
  ])('answered %s', async (answer, saves, exitCode) => {
    const { host, window, seen, save, answerDialog } = await withUnsavedChanges();
    if (way === 'closing') window.close();
    else host.quit();
    expect((await answerDialog(answer)).message).toBe('Save the changes to keep.level.json?');
    expect(save).toHaveBeenCalledTimes(saves);
    expect([seen.exitCode, window.isDestroyed()]).toEqual([exitCode, exitCode === 0]);
  });
});

test('closing twice asks once', async () => {
  const { window, seen } = await withUnsavedChanges();
  window.close();
  window.close();
  expect(seen.dialogs).toHaveLength(1);
});

test.each([
  ['fails', async () => false],
  ['never answers', () => new Promise<boolean>(() => {})],
])('a save that %s keeps the window, which can still be closed', async (_name, saveResult) => {
  const { window, seen, answerDialog } = await withUnsavedChanges(saveResult);
  window.close();
  await answerDialog('Save');
  expect(window.isDestroyed()).toBe(false);
  window.close();
  await answerDialog("Don't Save");
  expect(seen.exitCode).toBe(0);
});

test('a slow save does not close a window that the user has since chosen to keep', async () => {
  const slowSave = Promise.withResolvers<boolean>();
  const { window, answerDialog } = await withUnsavedChanges(() => slowSave.promise);
  for (const answer of ['Save', 'Cancel']) {
    window.close();
    await answerDialog(answer);
  }
  slowSave.resolve(true);
  await settle();
  expect(window.isDestroyed()).toBe(false);
});

test.each([
  ['Restart the Editor', ['reload'], null],
  ['Quit', [], 0],
])('a dead page is not asked to save, and offers %s', async (answer, actions, exitCode) => {
  const { window, seen, answerDialog } = await withUnsavedChanges();
  window.webContents.emit('render-process-gone', {}, { reason: 'crashed' });
  await answerDialog(answer);
  expect(window.webContents.actions).toEqual(actions);
  expect(seen).toMatchObject({ dialogs: [], exitCode });
});

test("a crash leaves the autosave to the next page, and Don't Save removes it", async () => {
  const { host, window, folder, connectPage, answerDialog } = await withUnsavedChanges();
  await host.writeAutosave(null, new Blob(['work']));
  expect(valueOf(await host.listAutosaves())).toEqual([]);
  window.webContents.emit('render-process-gone', {}, { reason: 'crashed' });
  await answerDialog('Restart the Editor');

  const next = connectPage().host;
  const [{ id }] = valueOf(await next.listAutosaves());
  expect(valueOf(await next.readAutosave(id))).toEqual({ file: null, text: 'work' });
  next.setDocument({ name: 'Untitled', dirty: true });
  valueOf(await next.writeAutosave(null, new Blob(['other work'])));
  window.close();
  await answerDialog("Don't Save");
  expect(readdirSync(join(folder, 'data', 'autosave'))).toEqual([`${id}.autosave`]);
});
