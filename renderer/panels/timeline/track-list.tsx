import {
  useEffect,
  useId,
  useMemo,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { titleAt } from '../../../shared/level/groups/tree-keys.ts';
import { targetOf } from '../../../shared/level/timeline/targets.ts';
import type { Track } from '../../../shared/level/timeline/timeline.ts';
import { attempt } from '../../editor/failure.ts';
import { useKeySelection } from '../../editor/key-selection.ts';
import { openLevel } from '../../editor/open-level.ts';
import { useRefresh } from '../../editor/refresh.ts';
import { enterAround, selectableAt } from '../../editor/scope.ts';
import { onlySelectedKey } from '../../editor/selected-units.ts';
import { select } from '../../editor/selection.ts';
import { ROW_PIXELS, useRowWindow } from '../use-row-window.ts';
import { actionOf, selectNearestKey } from './track-keyboard.ts';
import { TrackLane } from './track-lane.tsx';
import { titleOfTrack } from './track-titles.ts';

interface TrackListProps {
  readonly tracks: readonly Track[];
  readonly span: number;
  /** Holds the fields of the selected keys, to the first of which Enter leads. */
  readonly keyBar: RefObject<HTMLElement | null>;
}

function selectTarget(target: string): void {
  enterAround([target]);
  select(selectableAt(target).map(({ id }) => id));
}

export function TrackList({ tracks, span, keyBar }: TrackListProps): ReactNode {
  const rows = useMemo(() => [...Map.groupBy(tracks, targetOf).values()].flat(), [tracks]);
  const { scroller, contentPixels, first, end, topPixels, onScroll, reveal, stepTo } = useRowWindow(
    rows.length,
  );
  const chosen = useKeySelection((state) => state.chosen);
  const selectedTarget = useRefresh(onlySelectedKey);
  // Names change without the tracks.
  useRefresh(() => openLevel().document.revision);
  const [row, setRow] = useState(0);
  const active = Math.min(row, rows.length - 1);
  const listId = useId();

  useEffect(() => {
    const isOwn = (track: Track): boolean => targetOf(track) === selectedTarget;
    if (!rows.some(isOwn) || scroller.current === document.activeElement) return;
    reveal(rows.findLastIndex(isOwn));
    reveal(rows.findIndex(isOwn));
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- A changed key must not scroll the list.
  }, [selectedTarget, rows.length]);

  function onKeyDown(event: KeyboardEvent): void {
    const next = stepTo(event.key, active);
    const action = actionOf(event, rows[active]);
    if (next !== undefined) {
      setRow(next);
      reveal(next);
      selectNearestKey(rows[next]);
    } else if (action) void attempt(action);
    else if (event.key === 'Enter') keyBar.current?.querySelector('input')?.focus();
    else if (event.key === ' ') selectTarget(targetOf(rows[active]));
    else return;
    event.preventDefault();
  }

  function rowAt(track: Track, at: number): ReactNode {
    const { document } = openLevel();
    const target = targetOf(track);
    const [owner, title] = [
      titleAt(document, target),
      titleOfTrack(track, track.solid === undefined ? undefined : document.get(track.solid)),
    ];
    const isFirst = at === 0 || targetOf(rows[at - 1]) !== target;
    return (
      <div
        key={at}
        id={`${listId}-${at}`}
        className="track-row"
        style={{ height: ROW_PIXELS }}
        role="option"
        aria-label={`${owner}: ${title}`}
        aria-selected={at === active}
        aria-posinset={at + 1}
        aria-setsize={rows.length}
        data-first={isFirst ? '' : undefined}
        data-own={target === selectedTarget ? '' : undefined}
        onPointerDown={() => setRow(at)}
      >
        <div className="track-title" title={`${owner}: ${title}`} onClick={() => selectTarget(target)}>
          <span className="clipped">{(isFirst || at === first) && owner}</span>
          <span className="clipped">{title}</span>
        </div>
        <TrackLane
          track={track}
          span={span}
          selected={chosen.find((each) => each.target === target && each.property === track.property)?.times}
        />
      </div>
    );
  }

  return (
    <div
      ref={scroller}
      className="row-window track-list"
      role="listbox"
      aria-label="Tracks"
      aria-activedescendant={active >= first && active < end ? `${listId}-${active}` : undefined}
      tabIndex={0}
      onScroll={onScroll}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: contentPixels }}>
        <div style={{ top: topPixels }}>
          {rows.slice(first, end).map((track, at) => rowAt(track, first + at))}
        </div>
      </div>
    </div>
  );
}
