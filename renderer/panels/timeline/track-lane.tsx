import type { MouseEvent, PointerEvent, ReactNode } from 'react';
import { tidy } from '../../../shared/level/edits/tidy.ts';
import { changeKeys, nearestFrame, withValueAt } from '../../../shared/level/timeline/key-edits.ts';
import { valueAt, type Key, type Track } from '../../../shared/level/timeline/timeline.ts';
import { attempt } from '../../editor/failure.ts';
import { EASING_TITLES, keysOf, selectKeys, toggleKeySelected } from '../../editor/key-selection.ts';
import { openLevel } from '../../editor/open-level.ts';
import { seek, timeline } from '../../editor/transport.ts';
import { numberText } from '../inspector/typed-values.ts';
import { dragKeys } from './key-drag.ts';
import { percent, secondsAt } from './ruler.tsx';

/** Keys that would be drawn over each other are drawn once. */
const MOST_KEYS_DRAWN = 200;

export const describeKey = ([seconds, value, easing = 'linear']: Key): string =>
  `${numberText(value)} at ${numberText(seconds)} s, ${EASING_TITLES[easing].toLowerCase()}`;

/** With the value that the track has there, and selects it. */
export function addKey(track: Track, seconds: number): void {
  const added = keysOf(track, [seconds]);
  openLevel().history.transact('Add Key', (draft) =>
    changeKeys(draft, added, (keys) => withValueAt(keys, seconds, tidy(valueAt(keys, seconds)))),
  );
  selectKeys([added]);
  seek(seconds);
}

interface TrackLaneProps {
  readonly track: Track;
  readonly span: number;
  readonly selected: ReadonlySet<number> | undefined;
}

export function TrackLane({ track, span, selected }: TrackLaneProps): ReactNode {
  const { keys } = track;
  const placeOf = ([seconds]: Key): number => Math.round((MOST_KEYS_DRAWN * seconds) / span);
  const drawn = [...Map.groupBy(keys, placeOf).values()].map(
    (near) => near.find(([seconds]) => selected?.has(seconds)) ?? near[0],
  );

  function press(event: PointerEvent, seconds: number): void {
    if (event.button !== 0) return;
    if (event.shiftKey || event.ctrlKey || event.metaKey) return toggleKeySelected(track, seconds);
    const selectAlone = (): void => selectKeys([keysOf(track, [seconds])]);
    if (!selected?.has(seconds)) selectAlone();
    const secondsPerPixel = span / event.currentTarget.parentElement!.clientWidth;
    const onClick = (): void => (selectAlone(), seek(seconds));
    dragKeys({ seconds, clientX: event.clientX, secondsPerPixel, span, onClick });
  }

  function addUnder({ target, currentTarget, clientX }: MouseEvent): void {
    const seconds = nearestFrame(secondsAt(currentTarget, clientX, span), timeline().fps);
    if (target === currentTarget) void attempt(() => addKey(track, Math.max(seconds, 0)));
  }

  return (
    <div
      className="track-lane"
      onPointerDown={({ target, currentTarget, shiftKey }) =>
        target === currentTarget && !shiftKey && selectKeys([])
      }
      onDoubleClick={addUnder}
    >
      <div
        className="track-extent"
        style={{ left: percent(keys[0][0], span), width: percent(keys.at(-1)![0] - keys[0][0], span) }}
      />
      {drawn.map((key) => (
        <div
          key={key[0]}
          className="track-key"
          role="img"
          title={describeKey(key)}
          data-easing={key[2]}
          data-selected={selected?.has(key[0]) ? '' : undefined}
          style={{ left: percent(key[0], span) }}
          onPointerDown={(event) => press(event, key[0])}
        />
      ))}
    </div>
  );
}
