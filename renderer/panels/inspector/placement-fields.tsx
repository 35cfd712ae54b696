import type { ReactNode } from 'react';
import type { PropertiesEdit } from '../../../shared/level/edits/properties.ts';
import { findPrefab } from '../../../shared/level/prefabs.ts';
import { isPlacement } from '../../../shared/solids/prefab.ts';
import { openLevel } from '../../editor/open-level.ts';
import { countOfCopies } from '../../tools/prefab-actions.ts';
import { CommandButton } from '../../ui/command-button.tsx';
import { counted } from '../../ui/figures.ts';
import { PrefabName } from '../prefabs/prefab-name.tsx';
import { Section } from '../section.tsx';
import { FieldRow } from './field-row.tsx';
import type { Inspected } from './inspected.ts';
import { PropertiesEditor } from './properties-editor.tsx';

function editProperties(id: string, edit: PropertiesEdit): void {
  openLevel().history.transact('Change Prefab', (draft) => {
    const prefabs = draft.settings.prefabs.map((prefab) =>
      prefab.id === id ? { ...prefab, properties: edit(prefab.properties) } : prefab,
    );
    draft.settings = { ...draft.settings, prefabs };
  });
}

export function PlacementFields({ only }: Inspected): ReactNode {
  if (!only || !isPlacement(only)) return null;
  return (
    <>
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
      <PropertiesEditor
        title="Prefab properties"
        read={() => [findPrefab(openLevel().document.settings.prefabs, only.prefab) ?? {}]}
        apply={(edit) => editProperties(only.prefab, edit)}
      />
    </>
  );
}
