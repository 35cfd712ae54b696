import type { Pose } from '../levels/paths.ts';
import { fly } from './drawing.ts';

interface LongFrame extends PerformanceEntry {
  readonly scripts: readonly PerformanceEntry[];
}

/** Without a GPU a task also holds the browser's wait for the rasteriser, which a script does not. */
export async function flyTimingScripts(poses: readonly Pose[]): Promise<{ task: number; script: number }> {
  const frames: PerformanceEntry[] = [];
  const observer = new PerformanceObserver((entries) => frames.push(...entries.getEntries()));
  observer.observe({ type: 'long-animation-frame' });
  const task = await fly(poses);
  frames.push(...observer.takeRecords());
  observer.disconnect();
  const scripts = (frames as LongFrame[]).flatMap((frame) => frame.scripts);
  return { task, script: Math.max(0, ...scripts.map(({ duration }) => duration)) };
}
