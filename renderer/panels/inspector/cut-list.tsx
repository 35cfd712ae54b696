import { CornerLeftUp, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { isCut } from '../../../shared/level/edits/cuts.ts';
import { tidy } from '../../../shared/level/edits/tidy.ts';
import { titleOfRecord } from '../../../shared/level/groups/tree-keys.ts';
import { cutsOf } from '../../../shared/level/parts.ts';
import { formBoxOf } from '../../../shared/solids/kinds.ts';
import type { Solid } from '../../../shared/solids/solid.ts';
import { openLevel } from '../../editor/open-level.ts';
import { select } from '../../editor/selection.ts';
import { editOnce } from '../../tools/editing.ts';
import { Section } from '../section.tsx';
import type { Inspected } from './inspected.ts';
import './cut-list.css';

const titleOf = (record: Solid): string => titleOfRecord(openLevel().document, record);

const sizeText = (cut: Solid): string =>
  formBoxOf(cut)
    .halfSize.map((half) => Number(tidy(2 * half).toFixed(2)))
    .join(' × ');

export function CutList({ only }: Inspected): ReactNode {
  const { document } = openLevel();
  const owner = only && isCut(document, only) ? document.get(only.owner!) : undefined;
  const cuts = only ? cutsOf(only) : [];
  if (!owner && cuts.length === 0) return null;
  return (
    <Section
      title={cuts.length > 0 ? 'Cuts' : 'Cut'}
      note={cuts.length > 1 ? String(cuts.length) : undefined}
    >
      {owner && (
        <button type="button" className="button filled" onClick={() => select([owner.id])}>
          <CornerLeftUp />
          <span className="clipped">Select {titleOf(owner)}</span>
        </button>
      )}
      {cuts.length > 0 && (
        <ul className="cut-list">
          {cuts.map((cut) => (
            <li key={cut.id}>
              <button type="button" className="button" onClick={() => select([cut.id])}>
                <span className="clipped">{titleOf(cut)}</span>
                <span className="faint">{sizeText(cut)}</span>
              </button>
              <button
                type="button"
                className="button icon-only"
                aria-label={`Remove ${titleOf(cut)}`}
                onClick={() => editOnce('Remove Cut', (draft) => draft.remove(cut.id))}
              >
                <X />
              </button>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
