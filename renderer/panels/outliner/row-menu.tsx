import { ContextMenu } from '@base-ui/react/context-menu';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { findCommand } from '../../commands/command-list.ts';
import { itemOf } from '../../commands/menus.ts';
import { useRefresh } from '../../editor/refresh.ts';
import { Keys } from '../../ui/keys.tsx';
import { CommandItem } from '../../ui/menu-bar.tsx';
import { MenuPopup } from '../../ui/menu-popup.tsx';

const SECTIONS: readonly (readonly string[])[] = [
  ['view.frameSelection', 'edit.duplicate', 'edit.delete'],
  ['edit.group', 'edit.ungroup', 'edit.enter', 'edit.addToGroup', 'edit.removeFromGroup'],
  ['edit.hide', 'view.isolate', 'edit.showAll', 'edit.lock', 'edit.unlockAll'],
];

interface RowMenuProps {
  readonly children: ReactElement;
  /** Absent if there is no row to rename. */
  readonly rename: (() => void) | undefined;
}

/** The context menu of the tree. */
export function RowMenu({ children, rename }: RowMenuProps): ReactNode {
  // The menu hands the focus back as it closes, so the name's field may open only after that.
  const afterClosing = useRef<() => void>(undefined);
  function finish(open: boolean): void {
    if (!open && afterClosing.current) setTimeout(afterClosing.current);
    afterClosing.current = undefined;
  }
  return (
    <ContextMenu.Root onOpenChangeComplete={finish}>
      <ContextMenu.Trigger render={children} />
      <MenuPopup>
        <ContextMenu.Item className="item" disabled={!rename} onClick={() => (afterClosing.current = rename)}>
          <span className="item-mark" />
          Rename
          <Keys keys="F2" className="item-end" />
        </ContextMenu.Item>
        <Commands />
      </MenuPopup>
    </ContextMenu.Root>
  );
}

function Commands(): ReactNode {
  useRefresh();
  return SECTIONS.flatMap((ids, at) => [
    at > 0 && <ContextMenu.Separator key={at} />,
    ...ids.map((id) => <CommandItem key={id} {...itemOf(findCommand(id)!)} />),
  ]);
}
