import { Menu } from '@base-ui/react/menu';
import { Check, ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Keys } from './keys.tsx';
import { MenuPopup } from './menu-popup.tsx';

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  readonly icon?: ReactNode;
  readonly keys?: string;
}

interface ChoiceMenuProps<Value> {
  readonly label: string;
  /** Otherwise the label is only the accessible name. */
  readonly showLabel?: boolean;
  readonly value: Value;
  readonly choices: readonly Choice<Value>[];
  onChoose(value: Value): void;
}

export function ChoiceMenu<Value>({
  label,
  showLabel,
  value,
  choices,
  onChoose,
}: ChoiceMenuProps<Value>): ReactNode {
  const chosen = choices.find((choice) => choice.value === value) ?? choices[0];
  return (
    <Menu.Root>
      <Menu.Trigger className="button choice" aria-label={`${label}: ${chosen.label}`}>
        {showLabel && <span className="choice-label">{label}</span>}
        {chosen.icon}
        <span className="clipped">{chosen.label}</span>
        <ChevronDown />
      </Menu.Trigger>
      <MenuPopup>
        <Menu.RadioGroup value={chosen.value} onValueChange={onChoose}>
          {choices.map((choice) => (
            <Menu.RadioItem key={String(choice.value)} className="item" value={choice.value} closeOnClick>
              <span className="item-mark">{choice === chosen && <Check />}</span>
              {choice.icon}
              <span className="clipped">{choice.label}</span>
              <Keys keys={choice.keys} className="item-end" />
            </Menu.RadioItem>
          ))}
        </Menu.RadioGroup>
      </MenuPopup>
    </Menu.Root>
  );
}
