import type { ReactNode } from 'react';
import { chooseCommand } from '../commands/command-list.ts';
import {
  describePreset,
  OPENING_PRESETS,
  useOpeningPreset,
  type OpeningSort,
} from '../tools/openings/presets.ts';
import { ChoiceMenu } from '../ui/choice-menu.tsx';

export function OpeningChoice({ sort }: { readonly sort: OpeningSort }): ReactNode {
  return (
    <ChoiceMenu
      label={`Preset ${sort}`}
      value={useOpeningPreset((chosen) => chosen[sort].id)}
      choices={OPENING_PRESETS[sort].map((preset) => ({ value: preset.id, label: describePreset(preset) }))}
      onChoose={(id) => chooseCommand(`add.${sort}.${id}`)}
    />
  );
}
