import { EyeOff } from 'lucide-react';
import {
  memo,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import type { Solid } from '../../../shared/solids/solid.ts';
import { chooseCommand } from '../../commands/command-list.ts';
import { useRefresh } from '../../editor/refresh.ts';
import { select, selection, type Selection } from '../../editor/selection.ts';
import { palette } from '../../editor/solid-edits.ts';
import { KIND_ICONS } from '../../ui/kind-icons.tsx';
import type { OutlinerRows } from './outliner-rows.ts';
import { ROW_PIXELS, useRowWindow } from './use-row-window.ts';

export function RowList({ rows }: { rows: OutlinerRows }): ReactNode {
  useRefresh();
  const { scroller, contentPixels, first, end, topPixels, rowsPerPage, onScroll, reveal } = useRowWindow(
    rows.count,
  );
  const listId = useId();
  /** The row that the keys move, and the one that a range starts from. Ids, as rows shift with edits. */
  const [cursor, setCursor] = useState<string>();
  const anchor = useRef<string>(undefined);
  const madeHere = useRef<Selection>(undefined);
  const solids = rows.slice(first, end);
  const selected = selection();
  const materials = palette();

  useEffect(() => {
    // New results are shown from the top, or from the selection if it is among them.
    scroller.current!.scrollTop = 0;
    madeHere.current = undefined;
  }, [scroller, rows]);

  const followSelection = useEffectEvent(() => {
    if (selected === madeHere.current) return;
    const id = solids.find((solid) => selected.has(solid.id))?.id ?? selected.values().next().value;
    const row = rows.rowOf(id);
    if (row === undefined) return;
    setCursor((anchor.current = id));
    reveal(row);
  });
  // Only a new selection or search moves the list: scrolling away from the selection is allowed.
  useEffect(() => followSelection(), [selected, rows]);

  function choose(id: string, { range, toggle }: { range: boolean; toggle: boolean }): void {
    const [from, to] = [rows.rowOf(anchor.current), rows.rowOf(id)];
    if (to === undefined) return;
    if (range && from !== undefined) {
      const ids = rows.slice(Math.min(from, to), Math.max(from, to) + 1).map((solid) => solid.id);
      select(toggle ? [...selection(), ...ids] : ids);
    } else {
      select(toggle ? selection().symmetricDifference(new Set([id])) : [id]);
      anchor.current = id;
    }
    madeHere.current = selection();
    setCursor(id);
  }

  function onClick(event: MouseEvent): void {
    const { id } = (event.target as Element).closest<HTMLElement>('[role=option]')?.dataset ?? {};
    const toggle = event.ctrlKey || event.metaKey;
    if (id === undefined) return select([]);
    choose(id, { range: event.shiftKey, toggle });
    if (event.detail === 2 && !toggle) chooseCommand('view.frameSelection');
  }

  function onKeyDown(event: KeyboardEvent): void {
    const toggle = event.ctrlKey || event.metaKey;
    const at = rows.rowOf(cursor) ?? -1;
    const targets: Record<string, number | undefined> = {
      ArrowUp: at - 1,
      ArrowDown: at + 1,
      PageUp: at - rowsPerPage,
      PageDown: at + rowsPerPage,
      Home: 0,
      End: rows.count - 1,
    };
    const target = targets[event.key];
    if (target !== undefined && rows.count > 0) {
      const row = Math.min(Math.max(target, 0), rows.count - 1);
      const [{ id }] = rows.slice(row, row + 1);
      if (toggle && !event.shiftKey) setCursor(id);
      else choose(id, { range: event.shiftKey, toggle });
      reveal(row);
    } else if (event.key === ' ' && cursor !== undefined) choose(cursor, { range: false, toggle: true });
    else if (event.key === 'Enter') chooseCommand('view.frameSelection');
    else return;
    event.preventDefault();
  }

  const cursorRow = solids.findIndex(({ id }) => id === cursor);
  return (
    <div
      ref={scroller}
      className="outliner-list"
      role="listbox"
      aria-label="Solids"
      aria-multiselectable
      aria-activedescendant={cursorRow < 0 ? undefined : `${listId}-${first + cursorRow}`}
      tabIndex={0}
      onScroll={onScroll}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      <div className="outliner-content" style={{ height: contentPixels }}>
        <div style={{ top: topPixels }}>
          {solids.map((solid, index) => (
            <Row
              key={solid.id}
              elementId={`${listId}-${first + index}`}
              solid={solid}
              color={materials.get(solid.material)?.color}
              position={first + index + 1}
              count={rows.count}
              selected={selected.has(solid.id)}
              atCursor={index === cursorRow}
            />
          ))}
        </div>
      </div>
    </div>
  );
}

interface RowProps {
  readonly elementId: string;
  readonly solid: Solid;
  readonly color: string | undefined;
  readonly position: number;
  readonly count: number;
  readonly selected: boolean;
  readonly atCursor: boolean;
}

const Row = memo(function Row({
  elementId,
  solid,
  color,
  position,
  count,
  selected,
  atCursor,
}: RowProps): ReactNode {
  const Icon = KIND_ICONS[solid.kind];
  return (
    <div
      id={elementId}
      className={`outliner-row ${atCursor ? 'cursor' : ''}`}
      style={{ height: ROW_PIXELS }}
      role="option"
      aria-selected={selected}
      aria-posinset={position}
      aria-setsize={count}
      data-id={solid.id}
    >
      <Icon style={{ color: `color-mix(in srgb, ${color} 80%, white)` }} />
      <span className="clipped">{solid.name || solid.id}</span>
      {solid.hidden && <EyeOff className="faint" role="img" aria-label="Hidden" />}
    </div>
  );
});
