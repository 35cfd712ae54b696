import { EditRefused } from '../../shared/level/edits/limits.ts';
import { attempt } from '../editor/failure.ts';
import { declareCommandKeys } from '../editor/key-bindings.ts';
import { settlePendingField } from '../editor/pending-field.ts';
import { NO_EDITS_IN_PLAY } from '../editor/play-state.ts';
import { stopPlay } from '../play/play.ts';
import { ARRANGE_COMMANDS } from './arrange-commands.ts';
import { BOOKMARK_COMMANDS } from './bookmark-commands.ts';
import { BRUSH_COMMANDS } from './brush-commands.ts';
import { CARVING_COMMANDS } from './carving-commands.ts';
import { CHECK_COMMANDS } from './check-commands.ts';
import type { Command } from './command.ts';
import { EDIT_COMMANDS } from './edit-commands.ts';
import { EXPORT_COMMANDS } from './export-commands.ts';
import { FILE_COMMANDS, recentCommands } from './file-commands.ts';
import { HELP_COMMANDS } from './help-commands.ts';
import { MARKER_COMMANDS } from './marker-commands.ts';
import { LAYOUT_COMMANDS } from './layout-commands.ts';
import { MODEL_COMMANDS } from './model-commands.ts';
import { ORGANISE_COMMANDS } from './organise-commands.ts';
import { endsPlay, PLAY_COMMANDS, waitsForPlay } from './play-commands.ts';
import { PLAYBACK_COMMANDS } from './playback-commands.ts';
import { PREFAB_COMMANDS } from './prefab-commands.ts';
import { START_COMMANDS } from './start-commands.ts';
import { TERRAIN_EXPORT_COMMANDS } from './terrain-export-commands.ts';
import { TERRAIN_COMMANDS } from './terrain-commands.ts';
import { THEME_COMMANDS } from './theme-commands.ts';
import { TIMELINE_COMMANDS } from './timeline-commands.ts';
import { TOOL_COMMANDS } from './tool-commands.ts';
import { VIEW_COMMANDS } from './view-commands.ts';

/** Menus show their commands in this order. */
export const COMMANDS: readonly Command[] = [
  ...FILE_COMMANDS,
  ...EXPORT_COMMANDS,
  ...TERRAIN_EXPORT_COMMANDS,
  ...EDIT_COMMANDS,
  ...TOOL_COMMANDS,
  ...BRUSH_COMMANDS,
  ...CARVING_COMMANDS,
  ...ARRANGE_COMMANDS,
  ...MARKER_COMMANDS,
  ...TERRAIN_COMMANDS,
  ...MODEL_COMMANDS,
  ...LAYOUT_COMMANDS,
  ...BOOKMARK_COMMANDS,
  ...VIEW_COMMANDS,
  ...CHECK_COMMANDS,
  ...PREFAB_COMMANDS,
  ...ORGANISE_COMMANDS,
  ...PLAY_COMMANDS,
  ...PLAYBACK_COMMANDS,
  ...TIMELINE_COMMANDS,
  ...THEME_COMMANDS,
  ...START_COMMANDS,
  ...HELP_COMMANDS,
];

declareCommandKeys(COMMANDS);

/** With those that come and go. */
export const currentCommands = (): Command[] => [...COMMANDS, ...recentCommands()];

export const findCommand = (id: string): Command | undefined =>
  currentCommands().find((command) => command.id === id);

export const isEnabled = (command: Command): boolean =>
  !waitsForPlay(command) && (command.enabled?.() ?? true);

/** A command that is not enabled does nothing, unless Play is the reason, which it tells. */
export async function runCommand(command: Command): Promise<void> {
  settlePendingField();
  if (waitsForPlay(command)) throw new EditRefused(NO_EDITS_IN_PLAY);
  if (endsPlay(command)) stopPlay();
  if (isEnabled(command)) await command.run();
}

/** For a key, a menu or a button: a failure is shown to the user. */
export function chooseCommand(id: string): void {
  const command = findCommand(id);
  if (command) void attempt(() => runCommand(command));
}
