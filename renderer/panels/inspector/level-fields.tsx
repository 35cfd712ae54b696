import type { ReactNode } from 'react';
import type { PropertiesEdit } from '../../../shared/level/edits/properties.ts';
import { subtract } from '../../../shared/math/vector.ts';
import { useFrameStats } from '../../editor/frame-stats.ts';
import { openLevel } from '../../editor/open-level.ts';
import { documentState } from '../../editor/saving.ts';
import { Facts } from '../../ui/facts.tsx';
import { measure, whole } from '../../ui/figures.ts';
import { ValueField } from '../../ui/value-field.tsx';
import { Section } from '../section.tsx';
import { FieldRow } from './field-row.tsx';
import { LightingFields } from './lighting-fields.tsx';
import { PlayerFields } from './player-fields.tsx';
import { PropertiesEditor } from './properties-editor.tsx';

function renameLevel(name: string): void {
  openLevel().history.transact('Rename Level', (draft) => {
    draft.settings = { ...draft.settings, name: name || undefined };
  });
}

function editProperties(edit: PropertiesEdit): void {
  openLevel().history.transact('Change Level', (draft) => {
    draft.settings = { ...draft.settings, properties: edit(draft.settings.properties) };
  });
}

export function LevelFields({ children }: { children: ReactNode }): ReactNode {
  const meshlets = useFrameStats(() => openLevel().world.meshlets);
  const { size } = openLevel().document;
  const { bounds } = openLevel().world;
  return (
    <>
      <Section title="Level" note={documentState().name}>
        <FieldRow label="Name">
          <ValueField
            label="Level name"
            placeholder="Unnamed"
            focusTarget="name"
            read={() => openLevel().document.settings.name ?? ''}
            apply={renameLevel}
          />
        </FieldRow>
      </Section>
      <div className="section">
        <Facts
          facts={[
            ['Solids', whole(size)],
            ['Meshlets', whole(meshlets)],
            ['Extent', bounds ? `${subtract(bounds.max, bounds.min).map(measure).join(' × ')} m` : '–'],
          ]}
        />
      </div>
      <PlayerFields />
      {children}
      <LightingFields />
      <PropertiesEditor read={() => [openLevel().document.settings]} apply={editProperties} />
      <p className="section faint">
        {size === 0 ? 'Drag in the viewport to draw the first solid.' : 'Select a solid to edit its numbers.'}
      </p>
    </>
  );
}
