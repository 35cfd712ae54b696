import { Redo2, Trash2, Undo2 } from 'lucide-react';
import { openLevel } from '../editor/open-level.ts';
import { usePanelState } from '../editor/panel-state.ts';
import { select, selection, useSelection } from '../editor/selection.ts';
import type { Command } from './command.ts';

const hasSelection = (): boolean => selection().size > 0;

function selectAll(): void {
  const { document } = openLevel();
  const ids = new Set<string>();
  for (let slot = 0; slot < document.slotCount; slot++) {
    const solid = document.at(slot);
    if (solid) ids.add(solid.id);
  }
  useSelection.setState({ ids });
}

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
  {
    id: 'edit.selectAll',
    title: 'Select All',
    keys: ['$mod+A'],
    place: { menu: 'Edit', section: 'selection' },
    enabled: () => openLevel().document.size > 0,
    run: selectAll,
  },
  {
    id: 'edit.deselect',
    title: 'Deselect',
    keys: ['Escape', '$mod+Shift+A'],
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
    enabled: () => selection().size <= 1,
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
