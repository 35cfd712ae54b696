import { useEffect, useId, type ComponentProps } from 'react';
import { keepFocus } from '../keep-focus.ts';

interface PickList {
  /** For the text field that steers the list with the arrow keys. */
  readonly input: ComponentProps<'input'>;
  readonly list: ComponentProps<'div'>;
  option(index: number): ComponentProps<'div'>;
}

/** A list under a text field, which keeps the focus. `active` is −1 when no row is. */
export function usePickList(count: number, active: number, setActive: (index: number) => void): PickList {
  const id = useId();
  const activeId = active >= 0 && active < count ? `${id}-${active}` : undefined;
  useEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId]);
  return {
    input: {
      role: 'combobox',
      'aria-expanded': true,
      'aria-controls': id,
      'aria-activedescendant': activeId,
      autoFocus: true,
      autoComplete: 'off',
      spellCheck: false,
      onKeyDown(event) {
        if (count === 0 || (event.key !== 'ArrowDown' && event.key !== 'ArrowUp')) return;
        event.preventDefault();
        setActive(event.key === 'ArrowDown' ? (active + 1) % count : active <= 0 ? count - 1 : active - 1);
      },
    },
    list: { id, role: 'listbox', tabIndex: -1 },
    option: (index) => ({
      id: `${id}-${index}`,
      role: 'option',
      className: 'item',
      'aria-selected': index === active,
      onMouseDown: keepFocus,
    }),
  };
}
