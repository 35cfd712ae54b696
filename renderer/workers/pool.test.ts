import { afterEach, expect, test, vi } from 'vitest';
import { solid } from '../../shared/residency/testing/worlds.ts';
import { inlineExecutor } from '../../shared/work/jobs.ts';
import { WorkerPool } from './pool.ts';

/** Takes jobs as a worker does, and finishes each when the test says so. */
class StandInWorker extends EventTarget {
  request;
  terminated = false;
  postMessage(request) {
    this.request = structuredClone(request);
  }
  terminate() {
    this.terminated = true;
  }
  async finish() {
    const { name, input } = this.request;
    this.request = undefined;
    const data = { kind: 'done', result: await inlineExecutor.run(name, input) };
    this.dispatchEvent(new MessageEvent('message', { data }));
  }
}

function poolOf(size: number) {
  const workers: StandInWorker[] = [];
  const pool = new WorkerPool(size, () => workers[workers.push(new StandInWorker()) - 1] as never);
  return { pool, workers };
}

const prisms = (sides: number) => [solid('a', 'cylinder', [2, 2, 2], { sides })];

afterEach(() => vi.useRealTimers());

test.each([1, 2, 5])(
  '%i workers that finish in any order give what the inline executor gives',
  async (size) => {
    const { pool, workers } = poolOf(size);
    const inputs = [3, 5, 12, 20, 32, 7].map(prisms);
    const results = Promise.all(inputs.map((input) => pool.run('buildShapes', input)));
    for (let left = inputs.length; left > 0; left--)
      await workers.findLast((worker) => worker.request)!.finish();
    expect(await results).toEqual(
      await Promise.all(inputs.map((input) => inlineExecutor.run('buildShapes', input))),
    );
    expect(workers).toHaveLength(size);
  },
);

const crash = (worker: StandInWorker) =>
  worker.dispatchEvent(Object.assign(new Event('error'), { message: 'out of memory' }));

test('a job whose worker crashes is tried once more on a new one, and then fails alone', async () => {
  const { pool, workers } = poolOf(1);
  const [lucky, doomed, last] = [3, 4, 5].map((sides) => pool.run('buildShapes', prisms(sides)));
  crash(workers[0]);
  await workers[1].finish();
  expect(await lucky).toEqual(await inlineExecutor.run('buildShapes', prisms(3)));
  crash(workers[1]);
  crash(workers[2]);
  await expect(doomed).rejects.toThrow('A worker stopped: out of memory');
  await workers[3].finish();
  expect(await last).toHaveLength(1);
  expect(workers.map(({ terminated }) => terminated)).toEqual([true, true, true, false]);
});

test('a worker that crashes while idle gets no job', async () => {
  const { pool, workers } = poolOf(1);
  crash(workers[0]);
  const job = pool.run('buildShapes', prisms(3));
  await workers[1].finish();
  expect([(await job).length, workers[0].request]).toEqual([1, undefined]);
});

test('aborting rejects running and queued jobs, and ends a worker that goes on', async () => {
  vi.useFakeTimers();
  const { pool, workers } = poolOf(1);
  const control = new AbortController();
  const jobs = Promise.allSettled(
    [3, 4].map((sides) => pool.run('buildShapes', prisms(sides), { signal: control.signal })),
  );
  control.abort();
  vi.runAllTimers();
  expect((await jobs).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect(workers.map(({ terminated }) => terminated)).toEqual([true]);
});

test('background jobs leave a worker free, and wait for all others', async () => {
  const { pool, workers } = poolOf(2);
  const taken = () => workers.map(({ request }) => request?.input[0].sides);
  for (const sides of [3, 4]) void pool.run('buildShapes', prisms(sides), { background: true });
  expect(taken()).toEqual([3]);
  for (const sides of [5, 6]) void pool.run('buildShapes', prisms(sides));
  await workers[0].finish();
  expect(taken()).toEqual([6, 5]);
  await workers[1].finish();
  expect(taken()).toEqual([6, 4]);
});

test('a background input is made when its turn comes, for the worker that takes it', async () => {
  const { pool, workers } = poolOf(1);
  const first = pool.run('buildShapes', prisms(3));
  const inputFor = vi.fn(() => prisms(5));
  const second = pool.background.run('buildShapes', inputFor);
  expect(inputFor).not.toHaveBeenCalled();
  await workers[0].finish();
  expect(inputFor).toHaveBeenCalledExactlyOnceWith(workers[0]);
  await workers[0].finish();
  expect(await Promise.all([first, second])).toHaveLength(2);
});
