import { useEffect, useRef, useState, type PointerEvent, type RefObject } from 'react';
import { groupIdOf } from '../../../shared/level/groups/tree-keys.ts';
import type { Units } from '../../../shared/level/groups/units.ts';
import { groupsAround } from '../../../shared/level/groups/census.ts';
import { attempt } from '../../editor/failure.ts';
import { moveIntoGroup, wholeGroup } from '../../editor/grouping.ts';
import { openLevel } from '../../editor/open-level.ts';
import { selectedUnits } from '../../editor/selected-units.ts';
import { isRowSelected } from './row-selection.ts';

const DRAG_PIXELS = 5;
/** This near to its top or bottom the list scrolls, by a part of the overlap each frame. */
const EDGE_PIXELS = 28;
const SCROLL_RATE = 0.5;

/** Where the dragged rows would go. No `group` is the top level. */
export interface Drop {
  readonly group?: string;
  readonly refusal?: string;
}

interface RowDrag {
  /** Undefined while nothing is dragged. */
  readonly drop: Drop | undefined;
  press(event: PointerEvent, key: string): void;
  /** Whether the click that is being handled is the end of a drag. */
  readonly dragged: RefObject<boolean>;
}

export const keyUnder = (target: EventTarget | null): string | undefined =>
  (target as Element | null)?.closest<HTMLElement>('[role=treeitem]')?.dataset.key;

/** A row that is no group stands for the group that it is in. */
function dropAt(x: number, y: number, moved: ReadonlySet<string>): Drop {
  const element = document.elementFromPoint(x, y);
  if (!element?.closest('.outliner-list, .outliner-drop')) return { refusal: 'Release here to cancel' };
  const level = openLevel().document;
  const key = keyUnder(element);
  const group = key === undefined ? undefined : (groupIdOf(key) ?? level.get(key)?.group);
  const loops = groupsAround(level.groups, group).some((id) => moved.has(id));
  return loops ? { refusal: 'A group cannot go inside itself' } : { group };
}

/** An empty group cannot be selected, but can be dragged. */
function unitsHeldBy(key: string): Units {
  const group = groupIdOf(key);
  return group === undefined || isRowSelected(key)
    ? selectedUnits()
    : { groups: [wholeGroup(group)], loose: [] };
}

/** Dragging rows into groups. `grab` selects a row that is not selected, and `dropped` follows a move. */
export function useRowDrag(
  scroller: RefObject<HTMLElement | null>,
  grab: (key: string) => void,
  dropped: () => void,
): RowDrag {
  const [drop, setDrop] = useState<Drop>();
  const dragged = useRef(false);
  const stop = useRef<() => void>(undefined);
  useEffect(() => () => stop.current?.(), []);

  function press({ clientX: startX, clientY: startY, pointerId }: PointerEvent, key: string): void {
    stop.current?.();
    const list = scroller.current!;
    const ending = new AbortController();
    const options = { signal: ending.signal, capture: true };
    const level = openLevel().document;
    let [x, y] = [startX, startY];
    let held: { moved: ReadonlySet<string>; revision: number; units: Units } | undefined;
    let frame = 0;

    function follow(): void {
      const { top, bottom } = list.getBoundingClientRect();
      const overlap =
        Math.min(y - top - EDGE_PIXELS, 0) + (y < bottom ? Math.max(y - bottom + EDGE_PIXELS, 0) : 0);
      list.scrollTop += overlap * SCROLL_RATE;
      const now = dropAt(x, y, held!.moved);
      setDrop((last) => (last && last.group === now.group && last.refusal === now.refusal ? last : now));
      frame = requestAnimationFrame(follow);
    }

    function move(event: globalThis.PointerEvent): void {
      [x, y] = [event.clientX, event.clientY];
      if (held || Math.hypot(x - startX, y - startY) < DRAG_PIXELS) return;
      if (!isRowSelected(key)) grab(key);
      const units = unitsHeldBy(key);
      held = { units, moved: new Set(units.groups.map(({ group }) => group.id)), revision: level.revision };
      dragged.current = true;
      list.setPointerCapture(pointerId);
      follow();
    }

    function release(): void {
      end();
      // The records that are held are out of date if a key has edited the level meanwhile.
      if (held?.revision !== level.revision) return;
      const { units, moved } = held;
      const { group, refusal } = dropAt(x, y, moved);
      if (refusal) return;
      void attempt(() => {
        moveIntoGroup(units, group);
        dropped();
      });
    }

    function end(): void {
      ending.abort();
      cancelAnimationFrame(frame);
      setDrop(undefined);
    }

    function cancelOnEscape(event: KeyboardEvent): void {
      if (event.key !== 'Escape' || !held) return;
      event.preventDefault();
      end();
    }

    stop.current = end;
    addEventListener('pointermove', move, options);
    addEventListener('pointerup', release, options);
    addEventListener('pointercancel', end, options);
    addEventListener('keydown', cancelOnEscape, options);
    addEventListener('blur', end, { signal: ending.signal });
  }

  return { drop, press, dragged };
}
