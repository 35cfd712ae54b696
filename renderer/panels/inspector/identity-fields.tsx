import type { ReactNode } from 'react';
import { splitPartId } from '../../../shared/level/parts.ts';
import { isMarker } from '../../../shared/solids/marker.ts';
import { hasSurface } from '../../../shared/solids/kinds.ts';
import { ROLES, type Role, type Solid } from '../../../shared/solids/solid.ts';
import { attempt } from '../../editor/failure.ts';
import { selectedGroups } from '../../editor/selected-units.ts';
import { foundIn, MIXED, sharedValue } from '../../editor/selected-values.ts';
import { hasMaterial, isCut, updateSolids } from '../../editor/solid-edits.ts';
import { ChoiceMenu, type Choice } from '../../ui/choice-menu.tsx';
import { CommandButton } from '../../ui/command-button.tsx';
import { counted } from '../../ui/figures.ts';
import { FieldRow } from './field-row.tsx';
import type { Inspected } from './inspected.ts';
import { KindField } from './kind-field.tsx';
import { SharedCheckbox, SharedField } from './shared-fields.tsx';

const ROLE_WORDS: Readonly<Record<Role, Omit<Choice<Role>, 'value'>>> = {
  solid: { label: 'Solid', note: 'Seen, and stops the player' },
  trigger: { label: 'Trigger', note: 'Unseen, and walked through' },
  collider: { label: 'Collider', note: 'Unseen, but stops the player' },
  decoration: { label: 'Decoration', note: 'Seen, but walked through' },
};
const ROLE_CHOICES = ROLES.map((value) => ({ value, ...ROLE_WORDS[value] }));

const FLAGS = [
  ['hidden', 'Hidden'],
  ['locked', 'Locked'],
] as const;

function nounFor(records: readonly Solid[]): string {
  if (records.every(isMarker)) return 'marker';
  if (records.every(isCut)) return 'cut';
  return records.every(hasSurface) ? 'solid' : 'object';
}

/** What the selection is called, what it is, and how it takes part. */
export function IdentityFields({ ids, only }: Inspected): ReactNode {
  const role = sharedValue(ids, 'Role', (record) => (hasMaterial(record) ? record.role : undefined));
  const setRole = (chosen: Role): void =>
    updateSolids(ids, (record) => (hasMaterial(record) ? { role: chosen } : undefined));
  return (
    <div className="section">
      {!only && (
        <div className="selection-head">
          <h3 className="clipped">{counted(ids.size, foundIn(ids, 'noun', nounFor))} selected</h3>
          <CommandButton id="edit.duplicate" />
          <CommandButton id="edit.delete" />
        </div>
      )}
      <FieldRow label="Name">
        <SharedField
          ids={ids}
          label="Name"
          placeholder={only && (splitPartId(only.id)?.key ?? only.id)}
          focusTarget={selectedGroups().only === undefined ? 'name' : undefined}
          valueOf={({ name }) => name ?? ''}
          apply={(text) => updateSolids(ids, () => ({ name: text || undefined }), 'Rename')}
        />
      </FieldRow>
      <KindField ids={ids} />
      {role !== undefined && (
        <FieldRow label="Role">
          <ChoiceMenu
            label="Role"
            value={role === MIXED ? undefined : role}
            otherwise="mixed"
            choices={ROLE_CHOICES}
            onChoose={(chosen) => void attempt(() => setRole(chosen))}
          />
        </FieldRow>
      )}
      {foundIn(ids, 'noun', nounFor) !== 'cut' && (
        <FieldRow label="">
          {FLAGS.map(([flag, label]) => (
            <SharedCheckbox
              key={flag}
              ids={ids}
              label={label}
              valueOf={(record) => (isCut(record) ? undefined : record[flag] === true)}
              apply={(on) => updateSolids(ids, (record) => (isCut(record) ? undefined : { [flag]: on }))}
            />
          ))}
        </FieldRow>
      )}
    </div>
  );
}
