import { Trash2 } from 'lucide-react';
import { EASINGS } from '../../shared/level/timeline/timeline.ts';
import {
  deleteSelectedKeys,
  EASING_TITLES,
  selectedKeys,
  setSelectedEasing,
} from '../editor/key-selection.ts';
import { usePanelState } from '../editor/panel-state.ts';
import type { Command, MenuPlace } from './command.ts';

const place: MenuPlace = { menu: 'Level', submenu: 'Timeline', section: 'keys' };

const isShown = (): boolean => usePanelState.getState().bottomTab === 'timeline';
const hasKeys = (): boolean => isShown() && selectedKeys().length > 0;

export const TIMELINE_COMMANDS: readonly Command[] = [
  {
    id: 'view.timeline',
    title: 'Show Timeline',
    keys: ['Alt+KeyT'],
    place: { menu: 'View', submenu: 'Panels', section: 'panels' },
    checked: isShown,
    run: () => usePanelState.setState({ bottomTab: isShown() ? undefined : 'timeline' }),
  },
  ...EASINGS.map((easing): Command => ({
    id: `timeline.${easing}`,
    title: `Make Keys ${EASING_TITLES[easing]}`,
    place,
    enabled: hasKeys,
    run: () => setSelectedEasing(easing),
  })),
  {
    id: 'timeline.deleteKeys',
    title: 'Delete Keys',
    icon: Trash2,
    place,
    enabled: hasKeys,
    run: deleteSelectedKeys,
  },
];
