import { Eye, EyeOff, Group, Lock, LockOpen, Ungroup } from 'lucide-react';
import { dissolveGroups, joinSelectedGroup, makeGroup, moveSelectionOut } from '../editor/grouping.ts';
import { openLevel } from '../editor/open-level.ts';
import { usePanelState } from '../editor/panel-state.ts';
import { scope, scopePath } from '../editor/scope-state.ts';
import { enter, isEnterable, leaveTo } from '../editor/scope.ts';
import { onlySelectedKey, selectedGroups, selectedUnits } from '../editor/selected-units.ts';
import { hasSelection, select } from '../editor/selection.ts';
import {
  clearFlagEverywhere,
  endIsolation,
  isIsolating,
  isolateSelection,
  toggleFlag,
} from '../editor/visibility.ts';
import type { Command, MenuPlace } from './command.ts';

const GROUPS: MenuPlace = { menu: 'Edit', submenu: 'Groups', section: 'organise' };
const VISIBILITY: MenuPlace = { menu: 'Edit', submenu: 'Hide and Lock', section: 'organise' };

/** A drag in progress goes first, since undoing it changes the selected records. */
const afterDrag = (run: () => unknown) => (): void => {
  openLevel().history.open?.cancel();
  run();
};

export const ORGANISE_COMMANDS: readonly Command[] = [
  {
    id: 'edit.group',
    title: 'Group',
    icon: Group,
    keys: ['$mod+G'],
    place: GROUPS,
    enabled: hasSelection,
    run: afterDrag(() => makeGroup(selectedUnits())),
  },
  {
    id: 'edit.ungroup',
    title: 'Ungroup',
    icon: Ungroup,
    keys: ['$mod+Shift+G'],
    place: GROUPS,
    enabled: () => selectedGroups().all.size > 0,
    run: afterDrag(() => dissolveGroups(selectedUnits().groups)),
  },
  {
    id: 'edit.addToGroup',
    title: 'Add to Selected Group',
    place: GROUPS,
    enabled: () => selectedGroups().outermost.length === 1 && selectedGroups().only === undefined,
    run: afterDrag(joinSelectedGroup),
  },
  {
    id: 'edit.removeFromGroup',
    title: 'Move Out of Group',
    place: GROUPS,
    enabled: () => hasSelection() && scope().group !== undefined,
    run: afterDrag(moveSelectionOut),
  },
  {
    id: 'edit.enter',
    title: 'Enter Group or Prefab',
    keys: ['$mod+Enter'],
    place: GROUPS,
    enabled: () => isEnterable(onlySelectedKey() ?? ''),
    run: () => enter(onlySelectedKey()!),
  },
  {
    id: 'edit.leave',
    title: 'Leave Group, or Deselect',
    keys: ['Escape'],
    place: GROUPS,
    enabled: () => hasSelection() || scopePath().length > 0,
    run: () => (scopePath().length > 0 ? leaveTo(scopePath().length - 1) : select([])),
  },
  {
    id: 'edit.hide',
    title: 'Hide',
    icon: EyeOff,
    keys: ['H'],
    place: VISIBILITY,
    enabled: hasSelection,
    run: () => toggleFlag('hidden'),
  },
  {
    id: 'view.isolate',
    title: 'Isolate',
    keys: ['Shift+H'],
    place: VISIBILITY,
    enabled: () => hasSelection() || isIsolating(),
    checked: isIsolating,
    run: () => (isIsolating() ? endIsolation() : isolateSelection()),
  },
  {
    id: 'edit.showAll',
    title: 'Show All',
    icon: Eye,
    keys: ['Alt+KeyH'],
    place: VISIBILITY,
    run() {
      endIsolation();
      clearFlagEverywhere('hidden');
    },
  },
  {
    id: 'edit.lock',
    title: 'Lock',
    icon: Lock,
    keys: ['L'],
    place: VISIBILITY,
    enabled: hasSelection,
    run: () => toggleFlag('locked'),
  },
  {
    id: 'edit.unlockAll',
    title: 'Unlock All',
    icon: LockOpen,
    keys: ['Alt+KeyL'],
    place: VISIBILITY,
    run: () => clearFlagEverywhere('locked'),
  },
  {
    id: 'view.history',
    title: 'History',
    place: { menu: 'View', submenu: 'Panels', section: 'panels' },
    run: () => usePanelState.setState({ tab: 'history' }),
  },
];
