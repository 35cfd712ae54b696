import { matchKeybindingPress, parseKeybinding } from 'tinykeys';
import { isModalShown } from '../editor/modals.ts';
import { chooseCommand, COMMANDS } from './command-list.ts';
import type { Command } from './command.ts';

const BINDINGS = COMMANDS.flatMap((command) =>
  (command.keys ?? []).map((keys) => ({ command, press: parseKeybinding(keys)[0] })),
);

const HISTORY_COMMANDS = ['edit.undo', 'edit.redo'];
const STEPPING_KEYS = /^(Arrow|Page|Home$|End$)/;

export function listenToKeys(): void {
  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.isComposing) return;
    const command = BINDINGS.find(({ press }) => matchKeybindingPress(event, press))?.command;
    if (!command || isForFocused(event, command)) return;
    const inMenu = event.target instanceof Element && event.target.closest('[role=menu]') !== null;
    if (inMenu || isModalShown()) {
      // The browser must not save or print the page instead.
      if (event.ctrlKey || event.metaKey) event.preventDefault();
      return;
    }
    event.preventDefault();
    if (!event.repeat || repeats(command)) chooseCommand(command.id);
  });
}

/** A held key nudges or undoes again, but does not flick a switch or save over and over. */
const repeats = ({ checked, place }: Command): boolean => !checked && place?.menu !== 'File';

/** Whether the key means something to the control that has the focus. */
function isForFocused(event: KeyboardEvent, command: Command): boolean {
  const { target } = event;
  if (!(target instanceof HTMLElement)) return false;
  if (!target.matches(':read-write')) {
    return STEPPING_KEYS.test(event.key) && target.matches('[type=range], [type=radio], [role=separator]');
  }
  // AltGr, with which characters are typed, arrives as Ctrl and Alt.
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return true;
  // A field that shows its value untouched has no typing to undo.
  if (HISTORY_COMMANDS.includes(command.id)) return !target.hasAttribute('data-settled');
  return command.id === 'edit.selectAll' || event.key.length > 1;
}
