import type { ReactNode } from 'react';
import { findKind, kindOf } from '../../../shared/solids/kinds.ts';
import { CUSTOM_MARKER, isMarker, MARKER_KINDS } from '../../../shared/solids/marker.ts';
import { isMesh } from '../../../shared/solids/mesh.ts';
import { isPlacement } from '../../../shared/solids/prefab.ts';
import type { Solid } from '../../../shared/solids/solid.ts';
import { attempt } from '../../editor/failure.ts';
import { foundIn, MIXED, sharedValue } from '../../editor/selected-values.ts';
import type { Selection } from '../../editor/selection.ts';
import { isCut, updateSolids } from '../../editor/solid-edits.ts';
import { ChoiceMenu, type Choice } from '../../ui/choice-menu.tsx';
import { ANALYTIC_KIND_CHOICES } from '../../ui/choices.tsx';
import { markerIcon } from '../../ui/marker-icons.ts';
import { FieldRow } from './field-row.tsx';
import { SharedField } from './shared-fields.tsx';
import { acceptedName } from './typed-values.ts';

const MARKER_CHOICES = [...MARKER_KINDS, CUSTOM_MARKER].map((kind): Choice<string> => {
  const Icon = markerIcon(kind);
  return { value: kind.id, label: kind === CUSTOM_MARKER ? 'Custom' : kind.title, icon: <Icon /> };
});
const CLOSED_CHOICES = ANALYTIC_KIND_CHOICES.filter(({ value }) => !findKind(value)!.sheet);

/** The kinds that all of them could become. */
function choicesFor(records: readonly Solid[]): readonly Choice<string>[] {
  if (records.every(isMarker)) return MARKER_CHOICES;
  if (records.some((record) => isMarker(record) || isMesh(record) || isPlacement(record))) return [];
  return records.some((record) => record.cuts || record.clips || isCut(record))
    ? CLOSED_CHOICES
    : ANALYTIC_KIND_CHOICES;
}

export function KindField({ ids }: { ids: Selection }): ReactNode {
  const shared = sharedValue(ids, 'Kind', kindOf);
  const kind = shared === MIXED ? undefined : shared;
  const choices = foundIn(ids, 'kind choices', choicesFor);
  const become = (id: string): void =>
    updateSolids(ids, (record) => (kindOf(record).id === id ? undefined : { kind: id }));
  return (
    <>
      <FieldRow label="Kind">
        {choices.length === 0 ? (
          (kind?.title ?? <span className="faint">mixed</span>)
        ) : (
          <ChoiceMenu
            label="Kind"
            value={kind?.id}
            otherwise={kind?.title ?? 'mixed'}
            choices={choices}
            onChoose={(chosen) => void attempt(() => become(chosen))}
          />
        )}
      </FieldRow>
      {kind === CUSTOM_MARKER && (
        <FieldRow label="">
          <SharedField
            ids={ids}
            label="Custom kind"
            valueOf={(record) => (isMarker(record) ? record.marker : undefined)}
            apply={(text) =>
              updateSolids(ids, () => ({ kind: acceptedName(text, 'a kind, such as pickup') }))
            }
          />
        </FieldRow>
      )}
    </>
  );
}
