import { Menu } from '@base-ui/react/menu';
import { Check, ChevronDown } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Keys } from './keys.tsx';
import { MenuButton, MenuPopup } from './menu-popup.tsx';

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  /** A few words on what it means. */
  readonly note?: string;
  /** Shown above the first of the choices that share it. */
  readonly heading?: string;
  readonly icon?: ReactNode;
  readonly keys?: string;
}

interface ChoiceMenuProps<Value> {
  readonly label: string;
  /** Otherwise the label is only the accessible name. */
  readonly showLabel?: boolean;
  readonly value: Value | undefined;
  /** What it says when the value is none of the choices. The first of them, if absent. */
  readonly otherwise?: string;
  readonly choices: readonly Choice<Value>[];
  onChoose(value: Value): void;
}

export function ChoiceMenu<Value>({
  label,
  showLabel,
  value,
  otherwise,
  choices,
  onChoose,
}: ChoiceMenuProps<Value>): ReactNode {
  const chosen = choices.find((choice) => choice.value === value) ?? (otherwise ? undefined : choices[0]);
  const shown = chosen?.label ?? otherwise;
  return (
    <Menu.Root>
      <MenuButton className="button choice" aria-label={`${label}: ${shown}`} title={`${label}: ${shown}`}>
        {showLabel && <span className="choice-label">{label}</span>}
        {chosen?.icon}
        <span className="clipped">{shown}</span>
        <ChevronDown />
      </MenuButton>
      <MenuPopup ofButton>
        <Menu.RadioGroup value={chosen ? chosen.value : null} onValueChange={onChoose}>
          {choices.map((choice, index) => (
            <Fragment key={String(choice.value)}>
              {choice.heading && choice.heading !== choices[index - 1]?.heading && (
                <div className="popup-heading" aria-hidden>
                  {choice.heading}
                </div>
              )}
              <Menu.RadioItem className="item" value={choice.value} closeOnClick>
                <span className="item-mark">{choice === chosen && <Check />}</span>
                {choice.icon}
                <span className="clipped">{choice.label}</span>
                {choice.note && <span className="faint item-end">{choice.note}</span>}
                <Keys keys={choice.keys} className="item-end" />
              </Menu.RadioItem>
            </Fragment>
          ))}
        </Menu.RadioGroup>
      </MenuPopup>
    </Menu.Root>
  );
}
