import { create } from 'zustand';
import type { Timeline } from '../../shared/level/timeline/timeline.ts';
import { clamp } from '../../shared/math/clamp.ts';
import { openLevel, useLevel } from './open-level.ts';

export interface Transport {
  /** The playhead. It changes at every tick, so select it only where it is shown. */
  readonly seconds: number;
  readonly playing: boolean;
  readonly loop: boolean;
  /** Whether changing shapes are drawn as coarse as they must be to keep up. */
  readonly adaptsDetail: boolean;
  /** Stopped, and not merely paused: the level is drawn as its file has it, whatever its tracks say at 0. */
  readonly atRest: boolean;
}

const STOPPED = { seconds: 0, playing: false, atRest: true } as const;

export const useTransport = create<Transport>(() => ({ ...STOPPED, loop: true, adaptsDetail: true }));

export const timeline = (): Timeline => openLevel().document.settings.timeline;

/** From the playhead, or from the start if that is at the end. */
export function playTimeline(): void {
  const { seconds } = useTransport.getState();
  useTransport.setState({
    playing: true,
    atRest: false,
    seconds: seconds < timeline().duration ? seconds : 0,
  });
}

export const pauseTimeline = (): void => useTransport.setState({ playing: false });

export const stopTimeline = (): void => useTransport.setState(STOPPED);

/** If it is playing, it plays on from there. */
export const seek = (seconds: number): void =>
  useTransport.setState({ seconds: clamp(seconds, 0, timeline().duration), atRest: false });

export const toggleLoop = (): void => useTransport.setState(({ loop }) => ({ loop: !loop }));

useLevel.subscribe((now, before) => {
  if (now.level !== before.level) stopTimeline();
  else if (useTransport.getState().seconds > timeline().duration) seek(timeline().duration);
});
