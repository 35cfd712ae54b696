import { EditRefused } from '../../shared/level/edits/limits.ts';
import type { OpenEdit } from '../../shared/level/history.ts';
import type { Draft } from '../../shared/level/draft.ts';
import { parseLength, type TypedNumber } from '../../shared/level/typed-number.ts';
import type { Axis } from '../../shared/math/vector.ts';
import type { Viewpoint } from '../../shared/view/camera.ts';
import { playhead } from '../editor/keying.ts';
import { notify } from '../editor/notices.ts';
import { openLevel } from '../editor/open-level.ts';
import { select, selection, useSelection } from '../editor/selection.ts';
import type { Mark } from './marks.ts';
import type { Gesture, Pointer } from './tool.ts';

/** An edit may return the ids to select after it. */
export type ToSelect = readonly string[] | void;

/** A drag that edits the level, as the value that the pointer gives and what that value does. */
export interface Drag<Value> {
  readonly label: string;
  readonly hint: string;
  /** Snapped, so that the edit runs again only when the pointer has gone a whole step. */
  read(pointer: Pointer, typed: string): Value;
  edit(draft: Draft, value: Value): ToSelect;
  marks?(view: Viewpoint, value: Value, pointer: Pointer): Mark[];
  committed?(value: Value | undefined): void;
}

/** One transaction, from the first motion to the release. */
export function editGesture<Value>(drag: Drag<Value>): Gesture {
  const open = openLevel().history.begin(drag.label);
  const [selectedAtPress, seconds] = [selection(), playhead()];
  let last: { value: Value; key: string; pointer: Pointer } | undefined;
  let refusal: string | undefined;
  return {
    update(pointer, typed) {
      refusal = refusalOf(() => {
        const value = drag.read(pointer, typed);
        const key = JSON.stringify(value ?? null);
        if (key !== last?.key) apply(open, (draft) => drag.edit(draft, value), selectedAtPress, seconds);
        last = { value, key, pointer };
      });
    },
    commit: () => finish(open, refusal, () => drag.committed?.(last?.value)),
    cancel: open.cancel,
    hint: () => refusal ?? `${drag.hint} · Esc cancels`,
    marks: (view) => (last && drag.marks?.(view, last.value, last.pointer)) ?? [],
    overtaken: () => openLevel().history.open !== open,
  };
}

/** One undo step, or a notice of why the edit is refused. */
export function editOnce(label: string, edit: (draft: Draft) => ToSelect, committed?: () => void): void {
  const open = openLevel().history.begin(label);
  try {
    finish(
      open,
      refusalOf(() => apply(open, edit, selection(), playhead())),
      committed,
    );
  } finally {
    open.cancel();
  }
}

/** For `Drag.read`: text that is not a number refuses the edit. */
export function valueOf(typed: TypedNumber): number {
  if (typed.ok) return typed.value;
  throw new EditRefused(typed.reason);
}

/** Lengths typed as `4 x 3 x 0.25`. One that is left out, as the second is in `4 x x 1`, has no entry. */
export function typedLengths(typed: string, axes: readonly Axis[]): Map<Axis, number> {
  const parts = typed.split('x');
  if (parts.length > axes.length) throw new EditRefused(`Type at most ${axes.length} lengths.`);
  const lengths = new Map<Axis, number>();
  parts.forEach((part, at) => {
    if (part.trim() !== '') lengths.set(axes[at], valueOf(parseLength(part)));
  });
  return lengths;
}

function apply(
  open: OpenEdit,
  edit: (draft: Draft) => ToSelect,
  otherwise: ReadonlySet<string>,
  seconds: number | undefined,
): void {
  const made: { ids?: ToSelect } = {};
  open.update((draft) => {
    draft.animation.playhead = seconds;
    made.ids = edit(draft);
  });
  const now = selection();
  // The edit may have cut some of them away.
  const exists = (id: string): boolean => openLevel().document.get(id) !== undefined;
  if (!made.ids) {
    if (now === otherwise) return;
    if (otherwise.values().every(exists)) useSelection.setState({ ids: otherwise });
    else select(otherwise.values().filter(exists));
  } else if (made.ids.length !== now.size || !made.ids.every((id) => now.has(id))) {
    select(made.ids.filter(exists));
  }
}

/** Why the work was refused, if it was. */
export function refusalOf(work: () => void): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof EditRefused) return error.message;
    throw error;
  }
}

function finish(open: OpenEdit, refusal: string | undefined, committed?: () => void): void {
  if (refusal) {
    open.cancel();
    notify(refusal, 'error');
  } else {
    open.commit();
    committed?.();
  }
}
