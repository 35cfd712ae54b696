import { matchKeybindingPress, parseKeybinding } from 'tinykeys';
import { COMMANDS } from './command-list.ts';

const BINDINGS = COMMANDS.flatMap((command) =>
  (command.keys ?? []).map((keys) => ({ command, press: parseKeybinding(keys)[0] })),
);

export function listenToKeys(): void {
  addEventListener('keydown', (event) => {
    const command = BINDINGS.find(({ press }) => matchKeybindingPress(event, press))?.command;
    if (!command || event.defaultPrevented) return;
    event.preventDefault();
    if (command.enabled?.() !== false) void command.run();
  });
}
