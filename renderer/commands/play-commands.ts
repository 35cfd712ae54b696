import { MousePointerClick, Play, Square } from 'lucide-react';
import { isPlaying, usePlay } from '../editor/play-state.ts';
import { clearTrail, respawn, startPlay, stopPlay, toggleFlying, toggleThirdPerson } from '../play/play.ts';
import { pointerRay } from '../tools/landing.ts';
import type { Command, MenuPlace } from './command.ts';

const place = (section: string): MenuPlace => ({ menu: 'Level', section });

/** Ids that neither edit nor move the camera. Any other command waits until Play has stopped. */
const WORKS_IN_PLAY =
  /^(play|file|help|timeline)\.|^view\.(mode\.|detail\.|freeze|leavesOnly|occlusion|culling|inspector|diagnostics)/;

export const waitsForPlay = ({ id }: Command): boolean => isPlaying() && !WORKS_IN_PLAY.test(id);

/** Each of these may show a dialog, or replace the level. */
export const endsPlay = ({ id }: Command): boolean => id.startsWith('file.') && id !== 'file.save';

export const PLAY_COMMANDS: readonly Command[] = [
  { id: 'play.start', title: 'Play', icon: Play, keys: ['F5'], place: place('play'), run: () => startPlay() },
  {
    id: 'play.fromCursor',
    title: 'Play From Cursor',
    icon: MousePointerClick,
    keys: ['Shift+F5'],
    place: place('play'),
    run() {
      stopPlay();
      return startPlay(pointerRay());
    },
  },
  {
    id: 'play.stop',
    title: 'Stop Playing',
    icon: Square,
    place: place('play'),
    enabled: isPlaying,
    run: stopPlay,
  },
  {
    id: 'play.thirdPerson',
    title: 'Third Person',
    place: place('player'),
    checked: () => usePlay.getState().isThirdPerson,
    run: toggleThirdPerson,
  },
  {
    id: 'play.fly',
    title: 'Fly',
    place: place('player'),
    enabled: isPlaying,
    checked: () => isPlaying() && usePlay.getState().isFlying,
    run: toggleFlying,
  },
  {
    id: 'play.respawn',
    title: 'Back to the Start',
    place: place('player'),
    enabled: isPlaying,
    run: respawn,
  },
  {
    id: 'play.clearPath',
    title: 'Clear the Path Walked',
    place: place('player'),
    enabled: () => usePlay.getState().trail.length > 0,
    run: clearTrail,
  },
];
