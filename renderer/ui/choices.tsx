import { KINDS } from '../../shared/solids/kinds.ts';
import { palette } from '../editor/solid-edits.ts';
import type { Choice } from './choice-menu.tsx';
import { KIND_ICONS } from './kind-icons.tsx';
import { Swatch } from './swatch.tsx';

export const KIND_CHOICES: readonly Choice<string>[] = KINDS.map(({ id, title }) => {
  const Icon = KIND_ICONS[id];
  return { value: id, label: title, icon: <Icon /> };
});

export const materialChoices = (): Choice<string>[] =>
  [...palette().values()].map(({ id, name, color }) => ({
    value: id,
    label: name || id,
    icon: <Swatch color={color} />,
  }));
