import type { LightStats } from '../../shared/lighting/light-stats.ts';
import type { Pose } from '../levels/paths.ts';
import { longestTaskDuring } from './long-tasks.ts';

const POLL_MS = 25;
const light = (): LightStats => window.formwork.stats().light!;

/** The milliseconds from choosing the Lit view until every brick has been traced once, and until all have settled. */
export async function timeLighting(pose: Pose): Promise<{ usable: number; settled: number }> {
  const { formwork } = window;
  formwork.setCamera(pose);
  await formwork.idle();
  const start = performance.now();
  formwork.setView({ mode: 'lit' });
  formwork.frame();
  do await new Promise((resume) => setTimeout(resume, POLL_MS));
  while (light().untraced > 0);
  const usable = performance.now() - start;
  await formwork.idle();
  return { usable, settled: performance.now() - start };
}

/** Settles the light at each pose. The Lit view's shaders are compiled before the clock starts. */
export async function lightAlong(
  poses: readonly Pose[],
): Promise<{ longest: number; mostBricks: number; pool: number }> {
  const { formwork } = window;
  let mostBricks = 0;
  formwork.setCamera(poses[0]);
  formwork.setView({ mode: 'lit' });
  formwork.frame();
  const longest = await longestTaskDuring(async () => {
    for (const pose of poses) {
      formwork.setCamera(pose);
      await formwork.idle();
      mostBricks = Math.max(
        mostBricks,
        Object.values(light().bricks).reduce((sum, count) => sum + count),
      );
    }
  });
  return { longest, mostBricks, pool: light().pool };
}
