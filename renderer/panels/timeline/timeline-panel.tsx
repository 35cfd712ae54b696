import { useMemo, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { attempt } from '../../editor/failure.ts';
import { deleteSelectedKeys } from '../../editor/key-selection.ts';
import { useLevel } from '../../editor/open-level.ts';
import { KeyBar } from './key-bar.tsx';
import { Ruler } from './ruler.tsx';
import { TrackList } from './track-list.tsx';
import './timeline.css';

/** Anywhere in the panel, so that the key never reaches the selected solids. */
function deleteOnKey(event: KeyboardEvent): void {
  if (!['Delete', 'Backspace'].includes(event.key) || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  void attempt(deleteSelectedKeys);
}

export function TimelinePanel(): ReactNode {
  // Not by the panels' slower refresh, since a dragged key must keep up with the pointer.
  const timeline = useLevel(({ level }) => level.document.settings.timeline);
  const { tracks, duration } = timeline;
  const span = useMemo(
    () => tracks.reduce((latest, { keys }) => Math.max(latest, keys.at(-1)![0]), duration),
    [tracks, duration],
  );
  const panel = useRef<HTMLDivElement>(null);
  const keyBar = useRef<HTMLDivElement>(null);
  const list = (): HTMLElement | undefined =>
    panel.current?.querySelector<HTMLElement>('.track-list') ?? undefined;
  return (
    <div ref={panel} className="timeline" onKeyDown={deleteOnKey}>
      <div className="timeline-tracks">
        <Ruler timeline={timeline} span={span} />
        {tracks.length > 0 ? (
          <TrackList tracks={tracks} span={span} keyBar={keyBar} />
        ) : (
          <p className="empty">
            Nothing is animated yet. Select a solid and click the ◇ in one of its numbers. Then move the
            playhead, and change that number.
          </p>
        )}
      </div>
      {tracks.length > 0 && (
        <div ref={keyBar} className="key-bar">
          <KeyBar list={list} />
        </div>
      )}
    </div>
  );
}
