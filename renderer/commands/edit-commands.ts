import { Redo2, Trash2, Undo2 } from 'lucide-react';
import { openLevel } from '../editor/open-level.ts';
import { usePanelState } from '../editor/panel-state.ts';
import { selectAll } from '../editor/scope.ts';
import { onlySelectedKey } from '../editor/selected-units.ts';
import { hasSelection, select, selection } from '../editor/selection.ts';
import { CLIPBOARD_COMMANDS } from './clipboard-commands.ts';
import type { Command } from './command.ts';

function deleteSelection(): void {
  openLevel().history.transact('Delete', (draft) => {
    for (const id of selection()) draft.remove(id);
  });
}

export const EDIT_COMMANDS: readonly Command[] = [
  {
    id: 'edit.undo',
    title: 'Undo',
    icon: Undo2,
    keys: ['$mod+Z'],
    place: { menu: 'Edit', section: 'history' },
    enabled: () => openLevel().history.undoLabel !== undefined,
    run: () => openLevel().history.undo(),
  },
  {
    id: 'edit.redo',
    title: 'Redo',
    icon: Redo2,
    keys: ['$mod+Shift+Z', '$mod+Y'],
    place: { menu: 'Edit', section: 'history' },
    enabled: () => openLevel().history.redoLabel !== undefined,
    run: () => openLevel().history.redo(),
  },
  ...CLIPBOARD_COMMANDS,
  {
    id: 'edit.selectAll',
    title: 'Select All',
    keys: ['$mod+A'],
    place: { menu: 'Edit', section: 'selection' },
    enabled: () => openLevel().document.rowCount > 0,
    run: selectAll,
  },
  {
    id: 'edit.deselect',
    title: 'Deselect',
    keys: ['$mod+Shift+A'],
    place: { menu: 'Edit', section: 'selection' },
    enabled: hasSelection,
    run: () => select([]),
  },
  {
    id: 'edit.find',
    title: 'Find a Solid',
    keys: ['$mod+F'],
    place: { menu: 'Edit', section: 'selection' },
    run: () => usePanelState.setState({ focus: 'search' }),
  },
  {
    id: 'edit.rename',
    title: 'Rename',
    keys: ['F2'],
    place: { menu: 'Edit', section: 'solids' },
    enabled: () => !hasSelection() || onlySelectedKey() !== undefined,
    run: () => usePanelState.setState({ tab: 'inspector', focus: 'name' }),
  },
  {
    id: 'edit.delete',
    title: 'Delete',
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    place: { menu: 'Edit', section: 'solids' },
    enabled: hasSelection,
    run: deleteSelection,
  },
];
