import { parseArgs } from 'node:util';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { Dice } from './fuzz/dice.ts';
import { READERS } from './fuzz/readers.ts';

// The cases run in a worker, so that one that hangs or eats memory is reported like any other fault.

const LONGEST_CASE_SECONDS = 30;
const MOST_HEAP_MEGABYTES = 1024;

interface Case {
  readonly seed: number;
  readonly name: string;
  readonly input: string;
}

if (isMainThread) watch();
else await runCases(workerData as number);

async function runCases(first: number): Promise<never> {
  for (let seed = first; ; seed++) {
    for (const [name, reader] of Object.entries(READERS)) {
      const input = await reader.inputOf(new Dice(seed));
      parentPort!.postMessage({ seed, name, input } satisfies Case);
      await reader.tryOn(input).catch((error: Error) => parentPort!.postMessage(error.stack));
    }
  }
}

function watch(): void {
  const { values } = parseArgs({
    options: { seed: { type: 'string', default: '1000' }, seconds: { type: 'string', default: '600' } },
  });
  const end = Date.now() + 1000 * Number(values.seconds);
  let latest: Case | undefined;
  let [cases, faults] = [0, 0];
  const report = (fault: string): void => {
    faults++;
    console.log(`\n${latest?.name}, seed ${latest?.seed}: ${fault}\n${latest?.input}`);
  };
  const start = (seed: number): void => {
    const resourceLimits = { maxOldGenerationSizeMb: MOST_HEAP_MEGABYTES };
    const worker = new Worker(import.meta.filename, { workerData: seed, resourceLimits });
    const watchdog = setTimeout(() => {
      report(`it took over ${LONGEST_CASE_SECONDS} s`);
      void worker.terminate();
    }, 1000 * LONGEST_CASE_SECONDS);
    worker.on('message', (message: Case | string) => {
      if (typeof message === 'string') return report(message);
      latest = message;
      cases++;
      watchdog.refresh();
      if (Date.now() > end) void worker.terminate();
    });
    worker.on('error', (error) => report(String(error)));
    worker.on('exit', () => {
      clearTimeout(watchdog);
      if (latest && Date.now() < end) return start(latest.seed + 1);
      console.log(`\n${cases} cases, up to seed ${latest?.seed}: ${faults} faults`);
      process.exitCode = faults > 0 ? 1 : 0;
    });
  };
  start(Number(values.seed));
}
