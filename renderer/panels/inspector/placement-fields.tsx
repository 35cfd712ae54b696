import type { ReactNode } from 'react';
import { isPlacement } from '../../../shared/solids/prefab.ts';
import { countOfCopies } from '../../tools/prefab-actions.ts';
import { CommandButton } from '../../ui/command-button.tsx';
import { counted } from '../../ui/figures.ts';
import { PrefabName } from '../prefabs/prefab-name.tsx';
import { Section } from '../section.tsx';
import { FieldRow } from './field-row.tsx';
import type { Inspected } from './inspected.ts';

export function PlacementFields({ only }: Inspected): ReactNode {
  if (!only || !isPlacement(only)) return null;
  return (
    <Section title="Prefab" note={counted(countOfCopies(only.prefab), 'placement')}>
      <FieldRow label="Copy of">
        <PrefabName key={only.prefab} id={only.prefab} label="Prefab's name" />
      </FieldRow>
      <div className="button-row">
        <CommandButton id="edit.enter" label="Edit Parts" className="filled" />
        <CommandButton id="prefab.selectCopies" label="Select Copies" className="filled" />
      </div>
      <div className="button-row">
        <CommandButton id="prefab.makeUnique" label="Make Unique" className="filled" />
        <CommandButton id="prefab.unpack" label="Unpack" className="filled" />
      </div>
    </Section>
  );
}
