import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test, vi } from 'vitest';
import { packageFolder } from '../host/cli/package-folder.ts';
import { startedLine } from '../host/launch-protocol.ts';
import { outcomeOf, valueOf } from '../host/testing/results.ts';
import { selfTestFile } from '../shared/host/self-test.ts';
import { loadShell, startShell } from './testing/built-shell.ts';
import { emitCancellable } from './testing/stand-in-window.ts';

describe('start-up', () => {
  test('does before the app is ready all that must be, and opens the window after', async () => {
    const { seen, folder, printed, becomeReady } = loadShell({ args: () => ['--report-start'] });
    expect(seen).toMatchObject({
      userData: join(folder, 'data'),
      switches: ['enable-unsafe-swiftshader'],
      schemes: [{ scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } }],
      lockData: { path: null },
      window: undefined,
    });
    await becomeReady();
    expect(seen.window!.options.webPreferences).toMatchObject({
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
    });
    expect(seen.window!.state.url).toBe('app://bundle/');
    expect(existsSync(seen.window!.options.icon as string)).toBe(true);
    expect(seen.menus, 'the default menu is replaced at once').toEqual([[]]);
    expect(seen.window!.webContents.dictionaries, 'nothing to download').toEqual([]);
    expect(printed).toEqual([startedLine]);
  });

  test('serves the built page with its policy, and nothing else', async () => {
    const { seen } = await startShell();
    const get = async (url: string) => seen.protocols.get('app')!(new Request(url));
    const page = await get('app://bundle/');
    expect(await page.text()).toBe(readFileSync(join(packageFolder, 'dist/renderer/index.html'), 'utf8'));
    expect(page.headers.get('content-security-policy')).toContain("script-src 'self' 'wasm-unsafe-eval';");
    for (const url of ['app://bundle/..%2fmain/main.cjs', 'app://other/']) {
      const refused = await get(url);
      expect([refused.status, refused.headers.get('content-type')]).toEqual([404, 'text/plain']);
    }
  });
});

describe('files that the system asks to open', () => {
  test('a second instance hands over an absolute path and quits', async () => {
    const { seen, becomeReady } = loadShell({
      args: () => ['--no-sandbox', 'b.level.json'],
      holdsLock: false,
    });
    await becomeReady();
    expect(seen).toMatchObject({
      lockData: { path: resolve('b.level.json') },
      exitCode: 0,
      window: undefined,
    });
  });

  test('a file manager may name a map by its URL', async () => {
    const { host } = await startShell({
      files: { 'old keep.map': '{}' },
      args: (folder) => [pathToFileURL(join(folder, 'old keep.map')).href],
    });
    expect(valueOf(await host.read(valueOf(await host.initialFile())!))).toBe('{}');
  });

  test('wait until the page listens, and bring the window forward', async () => {
    const { app, seen, folder, becomeReady, connectPage } = loadShell({
      files: { 'a.json': 'a', 'b.json': 'b' },
    });
    expect(emitCancellable(app, 'open-file', {}, join(folder, 'a.json'))).toBe(false);
    await becomeReady();
    const { host } = connectPage();
    const texts: string[] = [];
    host.onOpenRequest(async (file) => texts.push(valueOf(await host.read(file))));
    await expect.poll(() => texts).toEqual(['a']);

    Object.assign(seen.window!.state, { minimized: true, focused: false });
    app.emit('second-instance', {}, [], folder, { path: null });
    expect(seen.window!.state).toMatchObject({ minimized: false, focused: true });
    app.emit('second-instance', {}, [], folder, { path: join(folder, 'b.json') });
    await expect.poll(() => texts).toEqual(['a', 'b']);
  });
});

describe('guards', () => {
  test.each(['https://bundle/', 'app://other/', 'other://bundle/', 'about:blank', '', null])(
    'a frame at %j may not call the host',
    async (url) => {
      const { connectPage } = await startShell();
      expect(outcomeOf(await connectPage(url).host.initialFile())).toBe('bad-request');
    },
  );

  test('the page cannot name a path as if it had been dropped', async () => {
    const { bridge, folder } = await startShell({ files: { 'a.level.json': '', 'a.glb': '' } });
    const results = await Promise.all([
      bridge.call('droppedLevel', { path: join(folder, 'a.level.json') }),
      bridge.call('droppedAsset', { level: null, path: join(folder, 'a.glb') }),
      bridge.call('chooseLevel', { path: 'a.level.json' }),
    ]);
    expect(results.map(outcomeOf)).toEqual(['bad-request', 'bad-request', 'bad-request']);
  });

  test('the window stays on its own pages and opens no other', async () => {
    const { webContents } = (await startShell()).window;
    const mayVisit = (url: string) => emitCancellable(webContents, 'will-navigate', { url });
    expect(['app://bundle/', 'file:///dropped.level.json', 'other://bundle/'].map(mayVisit)).toEqual([
      true,
      false,
      false,
    ]);
    expect(webContents.openWindow!({ url: 'app://bundle/' } as never)).toEqual({ action: 'deny' });
  });

  test.each([
    ['pointerLock', true],
    ['clipboard-read', true],
    ['clipboard-sanitized-write', true],
    ['fullscreen', true],
    ['media', false],
    ['openExternal', false],
  ] as const)('permission %s: %s', async (permission, granted) => {
    const { webContents } = (await startShell()).window;
    const answer = vi.fn();
    webContents.requestPermission!(webContents as never, permission, answer, {} as never);
    expect(answer).toHaveBeenCalledExactlyOnceWith(granted);
    expect(webContents.checkPermission!(null, permission, '', {} as never)).toBe(granted);
  });
});

describe('--self-test', () => {
  test.each([
    [true, 'pass  WebGL2: seen', 0],
    [false, 'FAIL  WebGL2: seen', 1],
  ])('reports the checks of its page, and clears up (passed: %s)', async (passed, line, exitCode) => {
    const { seen, window, host, printed } = await startShell({
      args: () => ['--self-test'],
      holdsLock: false,
    });
    expect(valueOf(await host.initialFile())!.name).toBe(selfTestFile);
    expect((await seen.protocols.get('app')!(new Request(window.state.url))).status).toBe(200);
    window.webContents.pageScript.resolve([{ name: 'WebGL2', passed, detail: 'seen' }]);
    await expect.poll(() => seen.exitCode).toBe(exitCode);
    expect([printed, existsSync(seen.userData)]).toEqual([[line], false]);
  });

  test('fails if its page dies', async () => {
    const { seen, window, printed } = await startShell({ args: () => ['--self-test'] });
    window.webContents.emit('render-process-gone', {}, { reason: 'oom' });
    await expect.poll(() => seen.exitCode).toBe(1);
    expect(printed).toEqual(['FAIL  Window: the page stopped (oom)']);
  });
});
