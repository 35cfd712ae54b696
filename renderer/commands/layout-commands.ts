import { Grid2x2 } from 'lucide-react';
import { activeFacing, LAYOUT_LABELS, usePointedPane } from '../editor/panes.ts';
import { FACINGS, useViewSettings, type Facing } from '../editor/view-settings.ts';
import type { Command, MenuPlace } from './command.ts';

const PLACE: MenuPlace = { menu: 'View', submenu: 'Layout', section: 'camera' };
const NUMPAD_DIGITS: Readonly<Record<Facing, number>> = { perspective: 5, top: 7, front: 1, side: 3 };

/** From four views, the pane under the pointer fills the viewport. */
function toggleFour(): void {
  const facing = activeFacing();
  usePointedPane.setState(facing);
  useViewSettings.setState(({ layout }) => ({ layout: layout === 'four' ? facing : 'four' }));
}

export const LAYOUT_COMMANDS: readonly Command[] = [
  ...FACINGS.map((facing, index): Command => ({
    id: `view.layout.${facing}`,
    title: `${LAYOUT_LABELS[facing]} View`,
    keys: [`Shift+Digit${index + 1}`, `Numpad${NUMPAD_DIGITS[facing]}`],
    place: PLACE,
    checked: () => useViewSettings.getState().layout === facing,
    run: () => useViewSettings.setState({ layout: facing }),
  })),
  {
    id: 'view.layout.four',
    title: LAYOUT_LABELS.four,
    icon: Grid2x2,
    keys: ['Shift+Space'],
    place: PLACE,
    checked: () => useViewSettings.getState().layout === 'four',
    run: toggleFour,
  },
];
