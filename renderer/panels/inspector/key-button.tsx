import type { ReactNode } from 'react';
import type { Channel } from '../../../shared/level/timeline/key-edits.ts';
import { attempt } from '../../editor/failure.ts';
import { channelOf, keyStateOf, toggleKeys } from '../../editor/keying.ts';
import { settlePendingField } from '../../editor/pending-field.ts';
import { useRefresh } from '../../editor/refresh.ts';
import { keepFocus } from '../../ui/keep-focus.ts';

/** The look of the button goes by the first few of a large selection. */
const MOST_LOOKED_AT = 16;

interface KeyButtonProps {
  /** That of its field. */
  readonly label: string;
  /** The numbers that the field stands for, of at most so many records. */
  channels(most: number): readonly Channel[];
}

export const channelsOf =
  (ids: Iterable<string>, ...properties: string[]): KeyButtonProps['channels'] =>
  (most) =>
    Iterator.from(ids)
      .take(most)
      .flatMap((id) => properties.flatMap((property) => channelOf(id, property)))
      .toArray();

/** Goes in a `ValueField`, where Alt+K presses it, so that Tab still leads from number to number. */
export function KeyButton({ label, channels }: KeyButtonProps): ReactNode {
  const state = useRefresh(() => {
    const some = channels(MOST_LOOKED_AT);
    return some.length > 0 ? keyStateOf(some) : undefined;
  });
  if (!state) return null;
  function toggle(): void {
    settlePendingField();
    toggleKeys(channels(Infinity));
  }
  return (
    <button
      type="button"
      className="key-button"
      title={`Key ${label} (Alt+K)`}
      aria-keyshortcuts="Alt+K"
      aria-pressed={state === 'animated' ? 'mixed' : state === 'keyed'}
      tabIndex={-1}
      onMouseDown={keepFocus}
      onClick={() => void attempt(toggle)}
    />
  );
}
