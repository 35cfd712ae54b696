import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, watch } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { httpCall } from '../../shared/host/calls.ts';
import { startFormwork } from '../testing/built-command.ts';
import { temporaryFolder } from '../testing/temporary-folder.ts';

const KEEP = 'keep.level.json';
const ROUNDS = Number(process.env.FORMWORK_KILLS ?? 6);
const textOf = (round: number) => `${round % 10}`.repeat(8_000_000);

async function serve(root: string) {
  const { address, stop } = await startFormwork(
    ['serve', join(root, 'served', KEEP), '--port', '0', '--no-open'],
    {
      env: { FORMWORK_DATA: join(root, 'data') },
    },
  );
  onTestFinished(() => stop().then(() => undefined));
  const { origin, host, hash } = new URL(address);
  const token = hash.replace('#token=', '');
  const call = (method: string, args: object = {}, body = '') =>
    fetch(origin + httpCall.route, {
      method: 'POST',
      headers: {
        [httpCall.tokenHeader]: token,
        [httpCall.callHeader]: encodeURIComponent(JSON.stringify({ method, args })),
      },
      body,
    });
  const value = async (method: string) =>
    ((await (await call(method)).json()) as { value: { handle: string } }).value;
  const hold = (id: string, protocol = token) =>
    new WebSocket(`ws://${host}${httpCall.holdRoute}${id}`, protocol);
  return { call, value, hold, stop };
}

test(
  'a server killed in mid-save leaves the file whole, and the next one tidies up',
  { timeout: ROUNDS * 30_000 },
  async () => {
    const root = temporaryFolder({ [`served/${KEEP}`]: textOf(0) });
    const folder = join(root, 'served');
    let [onDisk, siblingsLeft] = [textOf(0), 0];
    for (let round = 1; round <= ROUNDS; round++) {
      const { call, value, stop } = await serve(root);
      const { handle } = await value('initialFile');
      await (await call('read', { handle })).arrayBuffer();
      expect(readdirSync(folder)).toEqual([KEEP]);

      // By turns as the sibling appears, as it is written, and as it takes the file's place.
      const moment = Promise.withResolvers<void>();
      const watcher = watch(folder, (event, name) => {
        if ([true, event === 'change', name === KEEP][round % 3]) moment.resolve();
      });
      const saving = call('save', { handle, overwrite: false }, textOf(round)).catch(() => undefined);
      await Promise.race([moment.promise, saving]);
      await stop('SIGKILL');
      watcher.close();

      const found = readFileSync(join(folder, KEEP), 'utf8');
      expect([onDisk, textOf(round)].includes(found), `round ${round} left a whole file`).toBe(true);
      onDisk = found;
      siblingsLeft += readdirSync(folder).length - 1;
    }
    expect(siblingsLeft, 'saves that were cut short').toBeGreaterThan(0);
  },
);

test('a socket with the token holds a copy until it closes, and one without is refused', async () => {
  const { call, value, hold } = await serve(temporaryFolder({ [`served/${KEEP}`]: '' }));
  const id = randomUUID();
  await call('writeAutosave', { id, level: null }, 'work');
  await once(hold(id, 'wrong'), 'error');
  expect(await value('listAutosaves')).toHaveLength(1);
  const socket = hold(id);
  await once(socket, 'open');
  expect(await value('listAutosaves')).toEqual([]);
  socket.close();
  await expect.poll(() => value('listAutosaves'), { timeout: 30_000 }).toMatchObject([{ id, file: null }]);
});
