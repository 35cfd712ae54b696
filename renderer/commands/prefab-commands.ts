import { Component, FileDown, FileUp, PackageOpen, Unlink } from 'lucide-react';
import type { Prefab } from '../../shared/level/change.ts';
import { usePanelState } from '../editor/panel-state.ts';
import { selection } from '../editor/selection.ts';
import {
  hasSelectedPlacement,
  makePrefabOfSelection,
  makeSelectionUnique,
  selectCopies,
  selectedPrefab,
  unpackSelection,
} from '../tools/prefab-actions.ts';
import { placePrefabFromFile, savePrefabToFile } from '../tools/prefab-files.ts';
import type { Command, MenuPlace } from './command.ts';

const place: MenuPlace = { menu: 'Edit', submenu: 'Prefab', section: 'arrange' };

const onPrefab = (
  run: (prefab: Prefab) => void | Promise<void>,
): Pick<Command, 'place' | 'enabled' | 'run'> => ({
  place,
  enabled: () => selectedPrefab() !== undefined,
  run: () => run(selectedPrefab()!),
});

export const PREFAB_COMMANDS: readonly Command[] = [
  {
    id: 'prefab.make',
    title: 'Make Prefab',
    icon: Component,
    keys: ['$mod+Shift+P', 'Alt+KeyP'],
    place,
    enabled: () => selection().size > 0,
    run: makePrefabOfSelection,
  },
  {
    id: 'prefab.unpack',
    title: 'Unpack',
    icon: PackageOpen,
    place,
    enabled: hasSelectedPlacement,
    run: unpackSelection,
  },
  {
    id: 'prefab.makeUnique',
    title: 'Make Unique',
    icon: Unlink,
    place,
    enabled: hasSelectedPlacement,
    run: makeSelectionUnique,
  },
  { id: 'prefab.selectCopies', title: 'Select All Copies', ...onPrefab(({ id }) => selectCopies(id)) },
  { id: 'prefab.save', title: 'Save Prefab to File…', icon: FileDown, ...onPrefab(savePrefabToFile) },
  {
    id: 'add.prefabFromFile',
    title: 'Prefab from File…',
    icon: FileUp,
    place: { menu: 'Add', section: 'models' },
    run: placePrefabFromFile,
  },
  {
    id: 'view.prefabs',
    title: 'Show Prefabs',
    place: { menu: 'View', submenu: 'Panels', section: 'panels' },
    run: () => usePanelState.setState({ tab: 'prefabs' }),
  },
];
