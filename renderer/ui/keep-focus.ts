import type { MouseEvent } from 'react';

/**
 * For `onMouseDown`. The button does not take the focus, so Space, Enter and the arrows stay with the level.
 * A field loses it, or keys would be typed there, unless the button is in that field or in its dialog.
 */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
  const field = document.activeElement;
  if (!(field instanceof HTMLElement) || !field.matches(':read-write')) return;
  if (!(field.closest('[role=dialog]') ?? field.parentElement!).contains(event.currentTarget)) field.blur();
}
