import { chmodSync, cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startedLine } from '../launch-protocol.ts';
import { runFormwork, startFormwork } from '../testing/built-command.ts';
import { onWindows, temporaryFolder } from '../testing/temporary-folder.ts';
import { packageFolder } from './package-folder.ts';

const electron = 'node_modules/electron';
const browserOpeners = ['bin/xdg-open', 'bin/open'];
const failingDownload = `console.error('TypeError: fetch failed\\n    at somewhere'); process.exit(1);`;
const workingDownload = `require('node:fs').writeFileSync(__dirname + '/path.txt', 'binary');`;

/** A copy of the built package, whose `electron` is a shell script: the real one is never run or fetched. */
function installation({ script = 'exit 0', download }: { script?: string; download?: string }) {
  const folder = temporaryFolder({
    'package.json': '{"type":"module"}',
    'my level.level.json': '',
    ...Object.fromEntries(browserOpeners.map((name) => [name, '#!/bin/sh\necho "$@" > opened'])),
    [`${electron}/package.json`]: '{}',
    [`${electron}/install.js`]: download ?? failingDownload,
    [`${electron}/dist/binary`]: `#!/bin/sh\nprintf '%s\\n' "\${ELECTRON_RUN_AS_NODE-unset}" "$@" > launched\n${script}`,
    ...(download === undefined && { [`${electron}/path.txt`]: 'binary' }),
  });
  for (const name of [`${electron}/dist/binary`, ...browserOpeners]) chmodSync(join(folder, name), 0o755);
  cpSync(join(packageFolder, 'dist'), join(folder, 'dist'), { recursive: true });
  const env = {
    DISPLAY: 'stand-in',
    ELECTRON_RUN_AS_NODE: '1',
    FORMWORK_DATA: folder,
    PATH: join(folder, 'bin'),
  };
  return { folder, options: { installedIn: folder, cwd: folder, env }, launched: join(folder, 'launched') };
}

describe.skipIf(onWindows)('formwork [FILE]', () => {
  test("launches the package's folder with an absolute path, sandboxed unless root", async () => {
    const { folder, options, launched } = installation({ script: `echo '${startedLine}'` });
    expect(await runFormwork(['my level.level.json'], options)).toEqual({
      status: 0,
      stdout: '',
      stderr: '',
    });
    expect(readFileSync(launched, 'utf8').trim().split('\n')).toEqual([
      'unset',
      folder,
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      '--report-start',
      join(folder, 'my level.level.json'),
    ]);
  });

  test('fetches a missing binary, then launches it', async () => {
    const { options, launched } = installation({ download: workingDownload });
    expect((await runFormwork([], options)).status).toBe(0);
    expect(existsSync(launched)).toBe(true);
  });

  test.each([
    [{ download: failingDownload }, 'its download failed: TypeError: fetch failed)'],
    [{ script: 'kill -TERM $$' }, 'Electron ended with SIGTERM'],
    [{ script: 'exit 127' }, 'Electron ended with code 127'],
  ])('says why it uses the browser when Electron does not start: %j', async (standIn, reason) => {
    const { folder, options } = installation(standIn);
    const { address, stop } = await startFormwork([], options);
    onTestFinished(async () => void (await stop()));
    await expect.poll(() => readFileSync(join(folder, 'opened'), 'utf8')).toBe(`${address}\n`);
    expect((await fetch(address)).status).toBe(200);
    expect(await stop()).toContain(reason);
  });

  test.runIf(process.platform === 'linux')(
    'with no display, touches neither binary nor download',
    async () => {
      const { folder, options, launched } = installation({ download: workingDownload });
      const { stop } = await startFormwork([], { ...options, env: { ...options.env, DISPLAY: '' } });
      expect(await stop()).toContain('because there is no display');
      expect([launched, join(folder, electron, 'path.txt')].filter(existsSync)).toEqual([]);
    },
  );

  test('a crash after the window has loaded is reported, and opens no browser', async () => {
    const { options } = installation({ script: `echo '${startedLine}'; exit 3` });
    expect(await runFormwork([], options)).toEqual({
      status: 1,
      stdout: '',
      stderr: 'The editor stopped: Electron ended with code 3.\n',
    });
  });

  test.each([
    [['gone.level.json'], 1, 'Could not open gone.level.json'],
    [['dist'], 1, 'dist is a folder'],
    [['valdate'], 2, 'neither a command nor a file'],
    [['valdate', 'my level.level.json'], 2, 'Did you mean "validate"?'],
    [['a.level.json', 'b.level.json'], 2, 'one file at a time'],
    [['convert', 'a.map', 'b.glb', 'c.glb'], 2, 'too many arguments'],
    [['--nonsense'], 2, 'unknown option'],
  ])('%j exits with %d and launches nothing', async (args, status, message) => {
    const { options, launched } = installation({});
    expect(await runFormwork(args, options)).toEqual({
      status,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
    expect(existsSync(launched)).toBe(false);
  });

  test.each([0, 1])('--self-test passes on its report and its exit code %d', async (status) => {
    const { options, launched } = installation({ script: `echo report; exit ${status}` });
    expect(await runFormwork(['--self-test'], options)).toMatchObject({ status, stdout: 'report\n' });
    expect(readFileSync(launched, 'utf8')).toContain('--self-test');
  });
});
