import type { OpenEdit } from '../../../shared/level/history.ts';
import { nearestFrame } from '../../../shared/level/timeline/key-edits.ts';
import { clamp } from '../../../shared/math/clamp.ts';
import { liveSelection, moveKeys, selectKeys } from '../../editor/key-selection.ts';
import { notify } from '../../editor/notices.ts';
import { openLevel } from '../../editor/open-level.ts';
import { timeline } from '../../editor/transport.ts';
import { refusalOf } from '../../tools/editing.ts';

const LEAST_DRAG_PIXELS = 3;

interface Grip {
  /** The time of the key that was pressed, which is the one that snaps to frames. */
  readonly seconds: number;
  readonly clientX: number;
  readonly secondsPerPixel: number;
  readonly span: number;
  /** Called if the press ends where it began. */
  onClick(): void;
}

/** Moves the selected keys until the button is released, as one undo step. The window is listened to, as rows come and go. */
export function dragKeys({ seconds, clientX, secondsPerPixel, span, onClick }: Grip): void {
  const chosen = liveSelection();
  const times = chosen.flatMap((each) => [...each.times]).toSorted((a, b) => a - b);
  const listening = new AbortController();
  let open: OpenEdit | undefined;
  let refusal: string | undefined;
  let lastShift = 0;

  function move(event: PointerEvent): void {
    const pixels = event.clientX - clientX;
    if (!open && Math.abs(pixels) < LEAST_DRAG_PIXELS) return;
    const wanted = nearestFrame(seconds + pixels * secondsPerPixel, timeline().fps) - seconds;
    const shift = clamp(wanted, -times[0], span - times.at(-1)!);
    if (open && shift === lastShift) return;
    lastShift = shift;
    refusal = refusalOf(() => {
      let moved = chosen;
      open ??= openLevel().history.begin('Move Keys');
      open.update((draft) => void (moved = moveKeys(draft, chosen, (time) => time + shift)));
      selectKeys(moved);
    });
  }

  function cancel(): void {
    listening.abort();
    open?.cancel();
    selectKeys(chosen);
  }

  function release(): void {
    listening.abort();
    if (refusal) {
      cancel();
      notify(refusal, 'error');
    } else if (open) open.commit();
    else onClick();
  }

  function cancelOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    cancel();
  }

  const { signal } = listening;
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', release, { signal });
  addEventListener('pointercancel', cancel, { signal });
  addEventListener('blur', cancel, { signal });
  addEventListener('keydown', cancelOnEscape, { signal, capture: true });
}
