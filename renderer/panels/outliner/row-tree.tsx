import {
  useEffect,
  useEffectEvent,
  useId,
  useReducer,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import {
  groupIdOf,
  groupKey,
  parentKeyOf,
  recordsAt,
  titleAt,
} from '../../../shared/level/groups/tree-keys.ts';
import { chooseCommand } from '../../commands/command-list.ts';
import { attempt } from '../../editor/failure.ts';
import { dissolveGroups, wholeGroup } from '../../editor/grouping.ts';
import { openLevel } from '../../editor/open-level.ts';
import { useRefresh } from '../../editor/refresh.ts';
import { scopePath } from '../../editor/scope-state.ts';
import { selection, type Selection } from '../../editor/selection.ts';
import { setFlag, type Flag } from '../../editor/visibility.ts';
import { useRowWindow } from '../use-row-window.ts';
import type { OutlinerRows } from './outliner-rows.ts';
import type { Row } from './record-rows.ts';
import { RowMenu } from './row-menu.tsx';
import { firstSelectedKey, isRowSelected, selectRange, selectRows, toggleRow } from './row-selection.ts';
import { lookOf, TreeRow } from './tree-row.tsx';
import { keyUnder, useRowDrag, type Drop } from './use-row-drag.ts';

const actionUnder = ({ target }: MouseEvent): 'open' | Flag | undefined =>
  (target as Element).closest<HTMLElement>('[data-action]')?.dataset.action as 'open' | Flag | undefined;

const isInField = ({ target }: { target: EventTarget }): boolean =>
  (target as Element).closest('.row-name') !== null;

export function RowTree({ rows }: { rows: OutlinerRows }): ReactNode {
  useRefresh();
  const { count } = rows;
  const [, render] = useReducer((count: number) => count + 1, 0);
  const { scroller, contentPixels, first, end, topPixels, onScroll, reveal, stepTo } = useRowWindow(count);
  const listId = useId();
  /** The row that the keys move, and the one that a range starts from. Keys, as rows shift with edits. */
  const [cursor, setCursor] = useState<string>();
  const [renaming, setRenaming] = useState<string>();
  const anchor = useRef<string>(undefined);
  const madeHere = useRef<Selection>(undefined);
  /** A row to scroll to, once the list has grown to hold it. */
  const wanted = useRef<string>(undefined);
  const { drop, press, dragged } = useRowDrag(
    scroller,
    (key) => choose(key),
    () => showSelection([]),
  );
  const { document } = openLevel();
  const shown = rows.slice(first, end);
  // Through the store, or React could drop the render that first sees it, and its effects too.
  const selected = useRefresh(selection);

  useEffect(() => {
    // New results are shown from the top, or from the selection if it is among them.
    scroller.current!.scrollTop = 0;
    madeHere.current = undefined;
  }, [scroller, rows]);

  /** Scrolls to the selection, unless one of `inView` is part of it. */
  function showSelection(inView: readonly Row[]): void {
    const key = inView.find((row) => isRowSelected(row.key))?.key;
    const leader = firstSelectedKey();
    if (leader === undefined) return;
    const target = key ?? leader;
    rows.uncover(target);
    setCursor((wanted.current = anchor.current = target));
    render();
  }

  const followSelection = useEffectEvent(() => selected !== madeHere.current && showSelection(shown));
  // Only a new selection or search moves the list: scrolling away from the selection is allowed.
  useEffect(() => void followSelection(), [selected, rows]);
  useEffect(() => {
    if (rows.count !== count) return;
    const row = rows.rowOf(wanted.current);
    wanted.current = undefined;
    if (row !== undefined) reveal(row);
  });

  function choose(key: string, { range = false, toggle = false } = {}): void {
    const [from, to] = [rows.rowOf(anchor.current), rows.rowOf(key)];
    if (to === undefined) return;
    if (range && from !== undefined)
      selectRange(rows.slice(Math.min(from, to), Math.max(from, to) + 1), toggle);
    else {
      if (toggle) toggleRow(key);
      else selectRows([key]);
      anchor.current = key;
    }
    madeHere.current = selection();
    setCursor(key);
  }

  function setOpen(key: string, open: boolean): void {
    rows.setOpen(key, open);
    render();
  }

  function rowAt(key: string | undefined): Row | undefined {
    const at = rows.rowOf(key);
    return at === undefined ? undefined : rows.slice(at, at + 1)[0];
  }

  function rename(key: string): void {
    setRenaming((wanted.current = key));
  }

  function onPointerDown(event: PointerEvent): void {
    dragged.current = false;
    const key = keyUnder(event.target);
    if (key === undefined || isInField(event)) return;
    if (event.button === 2 && isRowSelected(key)) setCursor(key);
    else if (event.button === 2) choose(key);
    else if (event.button === 0 && !actionUnder(event) && document.get(key)?.owner === undefined)
      press(event, key);
  }

  function onClick(event: MouseEvent): void {
    if (dragged.current || isInField(event)) return;
    const row = rowAt(keyUnder(event.target));
    if (!row) return selectRows([]);
    const action = actionUnder(event);
    const toggle = event.ctrlKey || event.metaKey;
    if (action === 'open') setOpen(row.key, !row.open);
    else if (action) {
      void attempt(() => setFlag(recordsAt(document, row.key), action, lookOf(row)[action] === 'none'));
      madeHere.current = selection();
    } else if (event.detail === 2 && !toggle && !event.shiftKey) rename(row.key);
    else choose(row.key, { range: event.shiftKey, toggle });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget) return;
    const { key, shiftKey: range } = event;
    const toggle = event.ctrlKey || event.metaKey;
    const at = rows.rowOf(cursor) ?? -1;
    const row = rowAt(cursor);
    const group = groupIdOf(row?.key);
    const goTo = (target: number | undefined): void => {
      if (target === undefined) return;
      const [next] = rows.slice(target, target + 1);
      if (toggle && !range) setCursor(next.key);
      else choose(next.key, { range, toggle });
      reveal(target);
    };
    if (stepTo(key, at) !== undefined) goTo(stepTo(key, at));
    else if (!row) return;
    else if (key === 'ArrowRight' && !range) {
      if (row.open === false) setOpen(row.key, true);
      else if (row.open) goTo(at + 1);
    } else if (key === 'ArrowLeft' && !range) {
      if (row.open) setOpen(row.key, false);
      else goTo(rows.rowOf(parentKeyOf(document, row.key)));
    } else if (key === ' ') choose(row.key, { toggle: true });
    else if (key === 'F2') rename(row.key);
    else if (key === 'Enter' && !toggle) chooseCommand('view.frameSelection');
    // An empty group has nothing to select, and so nothing for the Delete command to take.
    else if (
      key === 'Delete' &&
      group !== undefined &&
      document.groups.countIn(group) === 0 &&
      selection().size === 0
    )
      dissolveGroups([wholeGroup(group)]);
    else return;
    event.preventDefault();
  }

  const cursorRow = shown.findIndex(({ key }) => key === cursor);
  const statesOf = (key: string): string =>
    [
      key === cursor && 'cursor',
      scopePath().includes(key) && 'entered',
      drop?.group !== undefined && key === groupKey(drop.group) && 'drop-target',
    ]
      .filter(Boolean)
      .join(' ');
  return (
    <>
      <RowMenu rename={cursorRow < 0 ? undefined : () => rename(cursor!)}>
        <div
          ref={scroller}
          className={`outliner-list ${drop ? 'dragging' : ''}`}
          role="tree"
          aria-label="Level"
          aria-multiselectable
          aria-activedescendant={cursorRow < 0 ? undefined : `${listId}-${first + cursorRow}`}
          tabIndex={0}
          onScroll={onScroll}
          onPointerDown={onPointerDown}
          onClick={onClick}
          onKeyDown={onKeyDown}
        >
          <div className="outliner-content" style={{ height: contentPixels }}>
            <div style={{ top: topPixels }}>
              {shown.map(({ key, record, ...place }, index) => (
                <TreeRow
                  key={key}
                  rowKey={key}
                  elementId={`${listId}-${first + index}`}
                  {...place}
                  {...lookOf({ key, record })}
                  selected={isRowSelected(key)}
                  states={statesOf(key)}
                  endRenaming={key === renaming ? () => setRenaming(undefined) : undefined}
                />
              ))}
            </div>
          </div>
        </div>
      </RowMenu>
      {drop && <DropNote drop={drop} />}
    </>
  );
}

/** Says where the rows would go, and is itself the place to drop them for the top level. */
function DropNote({ drop: { group, refusal } }: { drop: Drop }): ReactNode {
  const isTop = group === undefined && refusal === undefined;
  const into =
    group === undefined
      ? 'Move to the top level'
      : `Move into ${titleAt(openLevel().document, groupKey(group))}`;
  return (
    <div className={`outliner-drop ${isTop ? 'drop-target' : ''}`}>
      <p className="clipped" role="status">
        {refusal ?? into}
      </p>
      <p className="faint">{isTop ? 'Esc cancels' : 'Drop here for the top level'}</p>
    </div>
  );
}
