import { Fragment, type ReactNode } from 'react';
import type { Group } from '../../../shared/level/change.ts';
import { AXES } from '../../../shared/math/vector.ts';
import { FARTHEST_POSITION } from '../../../shared/solids/parameter.ts';
import { updateGroup, wholeGroup } from '../../editor/grouping.ts';
import { openLevel } from '../../editor/open-level.ts';
import { selectedGroups } from '../../editor/selected-units.ts';
import { AXIS_NAMES } from '../../tools/marks.ts';
import { CommandButton } from '../../ui/command-button.tsx';
import { counted } from '../../ui/figures.ts';
import { ValueField } from '../../ui/value-field.tsx';
import { Section } from '../section.tsx';
import { FieldRow } from './field-row.tsx';
import { GroupMotionFields } from './group-motion-fields.tsx';
import { PropertiesEditor } from './properties-editor.tsx';
import { acceptedLength, numberText } from './typed-values.ts';

/** The fields of the group itself, when the selection is one whole group. */
export function GroupFields(): ReactNode {
  const id = selectedGroups().only;
  if (id === undefined) return null;
  return (
    <Fragment key={id}>
      <FieldsOf id={id} />
      <PropertiesEditor
        title="Group properties"
        read={() => [openLevel().document.groups.get(id) ?? {}]}
        apply={(edit) => updateGroup(id, { properties: edit(wholeGroup(id).group.properties) })}
      />
    </Fragment>
  );
}

function FieldsOf({ id }: { id: string }): ReactNode {
  const now = (): Group | undefined => openLevel().document.groups.get(id);

  function setPivot(axis: number, text: string): void {
    const metres = acceptedLength(text, -FARTHEST_POSITION, FARTHEST_POSITION);
    updateGroup(id, { pivot: wholeGroup(id).group.pivot.with(axis, metres) });
  }

  return (
    <Section title="Group" note={counted(openLevel().document.groups.tallyOf(id).records, 'member')}>
      <FieldRow label="Name">
        <ValueField
          label="Group name"
          placeholder={id}
          focusTarget="name"
          read={() => now()?.name ?? ''}
          apply={(text) => updateGroup(id, { name: text || undefined })}
        />
      </FieldRow>
      <FieldRow label="Pivot" unit="m">
        {AXES.map((axis) => (
          <ValueField
            key={axis}
            label={`Pivot ${AXIS_NAMES[axis]}`}
            prefix={<span className="axis" data-axis={AXIS_NAMES[axis]} aria-hidden />}
            read={() => numberText(now()?.pivot[axis])}
            apply={(text) => setPivot(axis, text)}
          />
        ))}
      </FieldRow>
      <GroupMotionFields id={id} />
      <div className="button-row">
        <CommandButton id="edit.enter" label="Enter" className="filled" />
        <CommandButton id="edit.ungroup" label="Ungroup" className="filled" />
      </div>
    </Section>
  );
}
