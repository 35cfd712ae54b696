import { CirclePause, CirclePlay, CircleStop, Repeat } from 'lucide-react';
import { isPlaying } from '../editor/play-state.ts';
import { pauseTimeline, playTimeline, stopTimeline, toggleLoop, useTransport } from '../editor/transport.ts';
import type { Command, MenuPlace } from './command.ts';

const place: MenuPlace = { menu: 'Level', submenu: 'Timeline', section: 'transport' };
const isRunning = (): boolean => useTransport.getState().playing;

/** During Play the timeline keeps the player's time, and is not steered. */
const isFree = (): boolean => !isPlaying();

export const PLAYBACK_COMMANDS: readonly Command[] = [
  {
    id: 'timeline.play',
    title: 'Play Timeline',
    icon: CirclePlay,
    place,
    enabled: isFree,
    run: playTimeline,
  },
  {
    id: 'timeline.pause',
    title: 'Pause Timeline',
    icon: CirclePause,
    place,
    enabled: () => isFree() && isRunning(),
    run: pauseTimeline,
  },
  {
    id: 'timeline.toggle',
    title: 'Play or Pause Timeline',
    keys: ['K'],
    place,
    enabled: isFree,
    run: () => (isRunning() ? pauseTimeline() : playTimeline()),
  },
  {
    id: 'timeline.stop',
    title: 'Stop Timeline',
    icon: CircleStop,
    keys: ['Shift+K'],
    place,
    enabled: () => isFree() && !useTransport.getState().atRest,
    run: stopTimeline,
  },
  {
    id: 'timeline.loop',
    title: 'Loop Timeline',
    icon: Repeat,
    place,
    enabled: isFree,
    checked: () => useTransport.getState().loop,
    run: toggleLoop,
  },
  {
    id: 'timeline.adaptDetail',
    title: 'Adapt Detail to Playback',
    place,
    checked: () => useTransport.getState().adaptsDetail,
    run: () => useTransport.setState(({ adaptsDetail }) => ({ adaptsDetail: !adaptsDetail })),
  },
];
