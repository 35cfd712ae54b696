import { Menu } from '@base-ui/react/menu';
import type { ReactNode } from 'react';
import { isModalShown } from '../editor/modals.ts';

export function MenuPopup({ children }: { children: ReactNode }): ReactNode {
  return (
    <Menu.Portal>
      <Menu.Positioner align="start" sideOffset={4}>
        {/* After a click the arrow keys belong to the level again, not to the menu's button. */}
        <Menu.Popup
          className="popup"
          tabIndex={0}
          finalFocus={(closedBy) => closedBy === 'keyboard' && !isModalShown()}
        >
          {children}
        </Menu.Popup>
      </Menu.Positioner>
    </Menu.Portal>
  );
}
