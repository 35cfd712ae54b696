import type { Pose } from '../levels/paths.ts';
import { arriveAt, fly } from './drawing.ts';

interface LongFrame extends PerformanceEntry {
  readonly scripts: readonly PerformanceEntry[];
}

/** Without a GPU a task also holds the browser's wait for the rasteriser, which a script does not. */
export async function flyTimingScripts(poses: readonly Pose[]): Promise<{ task: number; script: number }> {
  await arriveAt(poses[0]);
  const start = performance.now();
  const frames: PerformanceEntry[] = [];
  const observer = new PerformanceObserver((entries) => frames.push(...entries.getEntries()));
  observer.observe({ type: 'long-animation-frame' });
  const task = await fly(poses);
  frames.push(...observer.takeRecords());
  observer.disconnect();
  // The first frame may still hold the wait for the picture before the flight.
  const scripts = (frames as LongFrame[])
    .flatMap((frame) => frame.scripts)
    .filter(({ startTime }) => startTime >= start);
  return { task, script: Math.max(0, ...scripts.map(({ duration }) => duration)) };
}
