import { Menu } from '@base-ui/react/menu';
import { useLayoutEffect, type ComponentProps, type ReactNode } from 'react';
import { isModalShown } from '../editor/modals.ts';
import { keepFocus } from './keep-focus.ts';

let wasButtonClicked = false;

export function MenuButton(props: Menu.Trigger.Props): ReactNode {
  return (
    <Menu.Trigger
      {...props}
      onMouseDown={keepFocus}
      onPointerDown={() => (wasButtonClicked = true)}
      onKeyDown={({ key }) => key !== 'Escape' && (wasButtonClicked = false)}
      render={(button, { open }) => <ButtonThatLetsGo {...button} open={open} />}
    />
  );
}

/** In a menu bar the pointer gives it the focus while its menu is open. */
function ButtonThatLetsGo({ open, ...button }: ComponentProps<'button'> & { open: boolean }): ReactNode {
  const { id } = button;
  useLayoutEffect(() => {
    const focused = document.activeElement as HTMLElement;
    if (!open && wasButtonClicked && focused.id === id) focused.blur();
  }, [open, id]);
  return <button type="button" {...button} />;
}

interface MenuPopupProps {
  /** It is opened by a `MenuButton`, and not from another menu or a list. */
  readonly ofButton?: boolean;
  readonly children: ReactNode;
}

export function MenuPopup({ ofButton, children }: MenuPopupProps): ReactNode {
  // After a click the arrow keys belong to the level again, not to the menu's button.
  const returnsFocus = (closedBy: string): boolean =>
    closedBy === 'keyboard' && !(ofButton && wasButtonClicked) && !isModalShown();
  return (
    <Menu.Portal>
      <Menu.Positioner align="start" sideOffset={4}>
        <Menu.Popup className="popup" tabIndex={0} finalFocus={returnsFocus}>
          {children}
        </Menu.Popup>
      </Menu.Positioner>
    </Menu.Portal>
  );
}
