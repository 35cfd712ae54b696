import { useEffect, useEffectEvent, useId, type KeyboardEvent, type ReactNode } from 'react';
import { attempt } from '../../editor/failure.ts';
import { openLevel, useLevel } from '../../editor/open-level.ts';
import { settlePendingField } from '../../editor/pending-field.ts';
import { useRefresh } from '../../editor/refresh.ts';
import { ROW_PIXELS, useRowWindow } from '../use-row-window.ts';
import { subjectOf } from './step-subject.ts';
import './history.css';

function travelTo(position: number): void {
  settlePendingField();
  void attempt(() => openLevel().history.travelTo(position));
}

/** Row 0 is the level before the first step, and each other row the level after one more. */
export function HistoryPanel(): ReactNode {
  useRefresh();
  const position = useRefresh(() => openLevel().history.position);
  const { length } = openLevel().history;
  const { scroller, contentPixels, first, end, topPixels, onScroll, reveal, stepTo } = useRowWindow(
    length + 1,
  );
  const listId = useId();
  const showPresent = useEffectEvent(() => reveal(position));
  useEffect(() => showPresent(), [position]);

  function onKeyDown(event: KeyboardEvent): void {
    const target = stepTo(event.key, openLevel().history.position);
    if (target === undefined) return;
    event.preventDefault();
    travelTo(target);
  }

  return (
    <>
      {length === 0 && (
        <p className="empty history-hint">Each edit is listed here. Click one to go back to it.</p>
      )}
      <div
        ref={scroller}
        className="row-window"
        role="listbox"
        aria-label="Steps"
        aria-activedescendant={position >= first && position < end ? `${listId}-${position}` : undefined}
        tabIndex={0}
        onScroll={onScroll}
        onKeyDown={onKeyDown}
      >
        <div style={{ height: contentPixels }}>
          <div style={{ top: topPixels }}>
            {Array.from({ length: end - first }, (_, at) => (
              <StepRow key={first + at} elementId={`${listId}-${first + at}`} row={first + at} />
            ))}
          </div>
        </div>
      </div>
    </>
  );
}

function StepRow({ elementId, row }: { elementId: string; row: number }): ReactNode {
  const { level, file, savedVersion } = useLevel.getState();
  const { history, document } = level;
  const step = row > 0 ? history.stepAt(row - 1) : undefined;
  const isSaved = file !== null && (step?.version ?? history.oldestVersion) === savedVersion;
  return (
    <div
      id={elementId}
      className={`history-row ${row > history.position ? 'undone' : ''}`}
      style={{ height: ROW_PIXELS }}
      role="option"
      aria-selected={row === history.position}
      aria-posinset={row + 1}
      aria-setsize={history.length + 1}
      onClick={() => travelTo(row)}
    >
      <span>{step?.label ?? (history.oldestVersion === 0 ? 'Start' : 'Oldest step kept')}</span>{' '}
      <span className="clipped faint">{step && subjectOf(document, step)}</span>{' '}
      {isSaved && <span className="saved-mark">Saved</span>}
    </div>
  );
}
