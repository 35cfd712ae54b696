import { matchKeybindingPress, parseKeybinding } from 'tinykeys';
import { keyMap } from '../editor/key-bindings.ts';
import { isModalShown } from '../editor/modals.ts';
import { bringsPasteEvent, onComingPaste } from '../editor/system-clipboard.ts';
import { chooseCommand, COMMANDS, isEnabled } from './command-list.ts';
import type { Command } from './command.ts';

/** Without Num Lock, a key of the number pad also types End or an arrow, so its own binding goes first. */
function commandFor(event: KeyboardEvent): Command | undefined {
  const map = keyMap();
  const matches = COMMANDS.flatMap((command) =>
    map
      .get(command.id)!
      .filter((keys) => matchKeybindingPress(event, parseKeybinding(keys)[0]))
      .map((keys) => ({ command, keys })),
  );
  return (matches.find(({ keys }) => keys.includes('Numpad')) ?? matches[0])?.command;
}

const HISTORY_COMMANDS = ['edit.undo', 'edit.redo'];
/** With Ctrl, these select, cut, copy and paste text, whatever commands they are bound to. */
const TEXT_KEYS = /^[acvx]$/i;
const STEPPING_KEYS = /^(Arrow|Page|Home$|End$)/;

export function listenToKeys(): void {
  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.isComposing) return;
    const command = viewportCommandFor(event) ?? commandFor(event);
    if (!command || isForFocused(event, command)) return;
    const inMenu = event.target instanceof Element && event.target.closest('[role=menu]') !== null;
    if (inMenu || isModalShown()) {
      // The browser must not save, print or reload the page instead.
      if (event.key === 'F5' || ((event.ctrlKey || event.metaKey) && !TEXT_KEYS.test(event.key)))
        event.preventDefault();
      return;
    }
    if (command.id.startsWith('edit.paste') && !event.repeat && bringsPasteEvent(event))
      return onComingPaste(() => chooseCommand(command.id));
    event.preventDefault();
    if (!event.repeat || repeats(command)) chooseCommand(command.id);
  });
}

function viewportCommandFor(event: KeyboardEvent): Command | undefined {
  if (!(event.target instanceof Element) || !event.target.matches('body, canvas')) return undefined;
  if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return undefined;
  return COMMANDS.find((command) => command.viewportKey === event.key && isEnabled(command));
}

/** A held key nudges or undoes again, but does not flick a switch or save over and over. */
const repeats = ({ checked, place }: Command): boolean =>
  !checked &&
  place?.menu !== 'File' &&
  place?.section !== 'play' &&
  place?.section !== 'clipboard' &&
  place?.submenu !== 'Prefab';

/** Whether the key means something to the control that has the focus. */
function isForFocused(event: KeyboardEvent, command: Command): boolean {
  const { target } = event;
  // Left to a field, F5 would reload the page.
  if (!(target instanceof HTMLElement) || event.key === 'F5') return false;
  if (!target.matches(':read-write')) {
    return STEPPING_KEYS.test(event.key) && target.matches('[type=range], [type=radio], [role=separator]');
  }
  // AltGr, with which characters are typed, arrives as Ctrl and Alt.
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return true;
  // A field that shows its value untouched has no typing to undo.
  if (HISTORY_COMMANDS.includes(command.id)) return !target.hasAttribute('data-settled');
  return (
    TEXT_KEYS.test(event.key) ||
    command.id === 'edit.selectAll' ||
    command.place?.section === 'clipboard' ||
    event.key.length > 1
  );
}
