import type { ReactNode } from 'react';
import { isMesh } from '../../../shared/solids/mesh.ts';
import { attempt } from '../../editor/failure.ts';
import { statusOf } from '../../editor/model-status.ts';
import { openLevel } from '../../editor/open-level.ts';
import { updateSolid } from '../../editor/solid-edits.ts';
import { ValueField } from '../../ui/value-field.tsx';
import { FieldRow } from './field-row.tsx';
import type { Inspected } from './inspected.ts';

export function ModelFields({ only }: Inspected): ReactNode {
  if (!only || !isMesh(only)) return null;
  const { id, size, source } = only;
  const { document, world } = openLevel();
  const model = world.models.find(source)!;
  const sourceNow = (): string => {
    const now = document.get(id);
    return now && isMesh(now) ? now.source : '';
  };
  return (
    <div className="section">
      <FieldRow label="Source">
        <ValueField label="Source" read={sourceNow} apply={(text) => updateSolid(id, { source: text })} />
      </FieldRow>
      {!model.resident && (
        <p
          className={model.failure === undefined ? 'model-status faint' : 'model-status problem'}
          role="status"
        >
          {statusOf(model)}
        </p>
      )}
      <div className="button-row">
        {world.models.isLoading(model) ? (
          <button type="button" className="button filled" onClick={() => world.models.cancel(model)}>
            Stop Loading
          </button>
        ) : (
          <button type="button" className="button filled" onClick={() => world.models.reload(model)}>
            Reload
          </button>
        )}
        {size && (
          <button
            type="button"
            className="button filled"
            onClick={() => void attempt(() => updateSolid(id, { size: undefined }))}
          >
            Use Own Size
          </button>
        )}
      </div>
    </div>
  );
}
