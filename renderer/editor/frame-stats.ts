import { create } from 'zustand';
import type { ViewStats } from '../../shared/view/view-stats.ts';

export interface FrameStats {
  readonly view: ViewStats | undefined;
  readonly meshlets: number;
  readonly residentBytes: number;
  readonly drawCalls: number;
  /** Shapes or patches are being built. */
  readonly building: boolean;
  /** Script milliseconds of the latest frames, oldest first. The GPU's own time is not in them. */
  readonly frameTimes: readonly number[];
}

export const FRAME_TIMES_KEPT = 120;
const PUBLISH_MS = 250;

/** Published a few times a second, so that panels do not render with every frame. */
export const useFrameStats = create<FrameStats>(() => ({
  view: undefined,
  meshlets: 0,
  residentBytes: 0,
  drawCalls: 0,
  building: false,
  frameTimes: [],
}));

const frameTimes: number[] = [];
let unpublished: Omit<FrameStats, 'frameTimes'> | undefined;

export function recordFrame(stats: Omit<FrameStats, 'frameTimes'>, milliseconds: number): void {
  if (frameTimes.push(milliseconds) > FRAME_TIMES_KEPT) frameTimes.shift();
  if (!unpublished) setTimeout(publish, PUBLISH_MS);
  unpublished = stats;
}

function publish(): void {
  useFrameStats.setState({ ...unpublished, frameTimes: [...frameTimes] });
  unpublished = undefined;
}
