import type { Pose } from '../levels/paths.ts';

const PICKS_ACROSS = 30;

export function trianglesDrawnFrom(pose: Pose): number {
  window.formwork.setCamera(pose);
  return window.formwork.stats().view.trianglesDrawn;
}

/** The mean of the picks that hit, over a grid on the picture of a square this wide about the origin. */
export function timePicksOver(pose: Pose, metres: number): number {
  const { formwork } = window;
  formwork.setCamera(pose);
  const times: number[] = [];
  for (let at = 0; at < PICKS_ACROSS ** 2; at++) {
    const [x, y] = [at % PICKS_ACROSS, Math.floor(at / PICKS_ACROSS)].map(
      (step) => (step / PICKS_ACROSS - 0.5) * metres,
    );
    const pixel = formwork.project([x, y, 0]);
    const start = performance.now();
    if (formwork.pick(...pixel)) times.push(performance.now() - start);
  }
  return times.reduce((sum, time) => sum + time, 0) / times.length;
}
