import { Menu } from '@base-ui/react/menu';
import { Menubar } from '@base-ui/react/menubar';
import { Check, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MenuCommand, MenuItem } from '../../shared/host/menu.ts';
import { chooseCommand, findCommand } from '../commands/command-list.ts';
import { MENUS } from '../commands/command.ts';
import { menuNamed } from '../commands/menus.ts';
import { useRefresh } from '../editor/refresh.ts';
import { documentState } from '../editor/saving.ts';
import { Keys } from './keys.tsx';
import logo from './logo.svg';
import { MenuButton, MenuPopup } from './menu-popup.tsx';

/** The browser's stand-in for the desktop's menu and title bar. */
export function MenuBar(): ReactNode {
  return (
    <header className="menu-bar">
      <img src={logo} alt="Formwork" width={16} height={16} />
      <Menubar aria-label="Menu">
        {MENUS.map((name) => (
          <Menu.Root key={name}>
            <MenuButton className="button">{name}</MenuButton>
            <MenuPopup ofButton>
              <OpenMenu name={name} />
            </MenuPopup>
          </Menu.Root>
        ))}
      </Menubar>
      <DocumentName />
    </header>
  );
}

function DocumentName(): ReactNode {
  const name = useRefresh(() => documentState().name);
  const dirty = useRefresh(() => documentState().dirty);
  return (
    <p className="document-name">
      <span className="clipped">{name}</span>
      {dirty && <span className="dirty-mark" role="img" aria-label="Unsaved changes" />}
    </p>
  );
}

function OpenMenu({ name }: { name: (typeof MENUS)[number] }): ReactNode {
  useRefresh();
  return menuNamed(name).items.map(renderItem);
}

function renderItem(item: MenuItem, index: number): ReactNode {
  if (item.kind === 'separator') return <Menu.Separator key={index} />;
  if (item.kind === 'command') return <CommandItem key={item.id} {...item} />;
  return (
    <Menu.SubmenuRoot key={item.label}>
      <Menu.SubmenuTrigger className="item">
        <span className="item-mark" />
        {item.label}
        <ChevronRight className="item-end" />
      </Menu.SubmenuTrigger>
      <MenuPopup>{item.items.map(renderItem)}</MenuPopup>
    </Menu.SubmenuRoot>
  );
}

export function CommandItem({ id, label, keys, enabled, checked }: MenuCommand): ReactNode {
  const Icon = checked === undefined ? findCommand(id)?.icon : checked && Check;
  const Item = checked === undefined ? Menu.Item : Menu.CheckboxItem;
  return (
    <Item
      className="item"
      disabled={!enabled}
      closeOnClick
      onClick={() => chooseCommand(id)}
      {...(checked !== undefined && { checked })}
    >
      <span className="item-mark">{Icon && <Icon />}</span>
      <span className="clipped">{label}</span>
      <Keys keys={keys} className="item-end" />
    </Item>
  );
}
