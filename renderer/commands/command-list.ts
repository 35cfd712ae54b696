import type { Command } from './command.ts';
import { EDIT_COMMANDS } from './edit-commands.ts';

/** Menus show their commands in this order. */
export const COMMANDS: readonly Command[] = [...EDIT_COMMANDS];
