import { expect, onTestFinished, test } from 'vitest';
import { httpCall } from '../../../shared/host/calls.ts';
import { runFormwork, startFormwork } from '../../testing/built-command.ts';
import { temporaryFolder } from '../../testing/temporary-folder.ts';

async function serve(args: string[]) {
  const cwd = temporaryFolder({ 'maps/keep.level.json': '' });
  const { address, stop } = await startFormwork(['serve', ...args, '--port', '0', '--no-open'], { cwd });
  onTestFinished(async () => void (await stop()));
  const url = new URL(address);
  async function call(method: string, callArguments: object) {
    const headers = {
      [httpCall.tokenHeader]: url.hash.replace('#token=', ''),
      [httpCall.callHeader]: JSON.stringify({ method, args: callArguments }),
    };
    return (await (await fetch(new URL(httpCall.route, url), { method: 'POST', headers })).json()).value;
  }
  return { url, call };
}

test.each([
  [[], null, 'maps'],
  [['maps'], null, 'keep.level.json'],
  [['maps/keep.level.json'], expect.objectContaining({ path: 'keep.level.json' }), 'keep.level.json'],
])('serve %j serves the editor on that folder', async (args, initialFile, entry) => {
  const { url, call } = await serve(args);
  expect(await (await fetch(url)).text()).toContain('<script type="module"');
  expect(await call('initialFile', {})).toEqual(initialFile);
  expect((await call('list', { folder: '' })).entries).toMatchObject([{ name: entry }]);
});

test('a missing folder or a taken port exits with 1', async () => {
  const { port } = (await serve([])).url;
  const options = { cwd: temporaryFolder() };
  expect(await runFormwork(['serve', 'gone', '--no-open'], options)).toEqual({
    status: 1,
    stdout: '',
    stderr: 'Could not open gone: there is no such file or folder.\n',
  });
  expect(await runFormwork(['serve', '--port', port, '--no-open'], options)).toMatchObject({
    status: 1,
    stdout: '',
  });
});

test.each(['-1', '65536', '1.5', 'http', ''])('--port "%s" exits with 2', async (port) => {
  expect(await runFormwork(['serve', `--port=${port}`, '--no-open'])).toMatchObject({
    status: 2,
    stdout: '',
  });
});
