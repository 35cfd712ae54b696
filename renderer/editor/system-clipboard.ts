import { Failure } from './failure.ts';
import { host } from './host.ts';
import { keyLabel } from './key-notation.ts';

// The clipboard's events need no permission, so they go first. `navigator.clipboard` serves where there is none.

/** Resolves once the text is on the clipboard. */
export async function writeClipboard(text: string): Promise<void> {
  let isWritten = false;
  function write(event: ClipboardEvent): void {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    isWritten = event.clipboardData !== null;
  }
  addEventListener('copy', write);
  const wasAllowed = document.execCommand('copy');
  removeEventListener('copy', write);
  if (wasAllowed && isWritten) return;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    throw new Failure('Nothing was copied', 'The clipboard could not be written to. The level is unchanged.');
  }
}

/** The text of the paste event that is being handled. */
let delivered: string | undefined;

export async function readClipboard(): Promise<string> {
  try {
    return delivered ?? (await navigator.clipboard.readText());
  } catch {
    const advice = `Allow this page to read it, or paste with ${keyLabel('$mod+V')}, which needs no permission.`;
    throw new Failure('Nothing was pasted', `The clipboard could not be read. ${advice}`);
  }
}

/** Whether the press, if left alone, makes the browser send a paste event. The desktop needs none. */
export const bringsPasteEvent = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  host.kind === 'browser' && key.toLowerCase() === 'v' && (ctrlKey || metaKey) && !altKey;

let awaiting: AbortController | undefined;

/**
 * Calls `run`, which may read the clipboard at once, on the paste event that a key press is about to bring. No other
 * paste event counts: on Linux, the middle button sends one at the end of every pan.
 */
export function onComingPaste(run: () => void): void {
  awaiting?.abort();
  const control = (awaiting = new AbortController());
  const options = { signal: control.signal, capture: true };
  for (const type of ['keydown', 'pointerdown']) addEventListener(type, () => control.abort(), options);
  function take(event: ClipboardEvent): void {
    control.abort();
    event.preventDefault();
    delivered = event.clipboardData?.getData('text/plain');
    run();
    delivered = undefined;
  }
  addEventListener('paste', take, options);
}
