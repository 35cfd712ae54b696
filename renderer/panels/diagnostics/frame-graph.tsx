import type { ReactNode } from 'react';
import { FRAME_TIMES_KEPT } from '../../editor/frame-stats.ts';

const SIXTY_HERTZ_MS = 1000 / 60;

/** A bar for each frame, the newest on the right, against the time of one frame at 60 Hz. */
export function FrameGraph({ times }: { times: readonly number[] }): ReactNode {
  const slowest = Math.max(0, ...times);
  const top = Math.max(slowest, 1.25 * SIXTY_HERTZ_MS);
  const start = FRAME_TIMES_KEPT - times.length + 0.5;
  return (
    <figure className="frame-graph">
      <svg
        viewBox={`0 0 ${FRAME_TIMES_KEPT} ${top}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`Frame times, the slowest ${slowest.toFixed(1)} ms`}
      >
        <path
          className="frame-bars"
          d={times.map((time, index) => `M${start + index} ${top}v${-time}`).join('')}
        />
        <path className="frame-budget" d={`M0 ${top - SIXTY_HERTZ_MS}h${FRAME_TIMES_KEPT}`} />
      </svg>
      <figcaption aria-hidden>{top.toFixed(0)} ms</figcaption>
    </figure>
  );
}
