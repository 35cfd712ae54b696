import type { Kind } from '../../shared/solids/kind.ts';
import { ANALYTIC_KINDS, KINDS } from '../../shared/solids/kinds.ts';
import { palette } from '../editor/solid-edits.ts';
import type { Choice } from './choice-menu.tsx';
import { KIND_ICONS } from './kind-icons.tsx';
import { Swatch } from './swatch.tsx';

function choiceOfKind({ id, title }: Kind): Choice<string> {
  const Icon = KIND_ICONS[id];
  return { value: id, label: title, icon: <Icon /> };
}

export const KIND_CHOICES = KINDS.map(choiceOfKind);

/** What a solid can be changed into. */
export const ANALYTIC_KIND_CHOICES = ANALYTIC_KINDS.map(choiceOfKind);

export const materialChoices = (): Choice<string>[] =>
  [...palette().values()].map(({ id, name, color }) => ({
    value: id,
    label: name || id,
    icon: <Swatch color={color} />,
  }));
