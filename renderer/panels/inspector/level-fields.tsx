import type { ReactNode } from 'react';
import { subtract } from '../../../shared/math/vector.ts';
import { useFrameStats } from '../../editor/frame-stats.ts';
import { openLevel } from '../../editor/open-level.ts';
import { documentState } from '../../editor/saving.ts';
import { Facts } from '../../ui/facts.tsx';
import { measure, whole } from '../../ui/figures.ts';
import { ValueField } from '../../ui/value-field.tsx';
import { Section } from '../section.tsx';
import { FieldRow } from './field-row.tsx';

function renameLevel(name: string): void {
  openLevel().history.transact('Rename Level', (draft) => {
    draft.settings = { ...draft.settings, name: name || undefined };
  });
}

export function LevelFields(): ReactNode {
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
      <p className="section faint">
        {size === 0 ? 'Drag in the viewport to draw the first solid.' : 'Select a solid to edit its numbers.'}
      </p>
    </>
  );
}
