import type { ReactNode } from 'react';
import { prefabWithId, renamePrefab } from '../../tools/prefab-actions.ts';
import { ValueField } from '../../ui/value-field.tsx';

export function PrefabName({ id, label }: { id: string; label: string }): ReactNode {
  return (
    <ValueField
      label={label}
      placeholder={id}
      read={() => prefabWithId(id)?.name ?? ''}
      apply={(text) => renamePrefab(id, text)}
    />
  );
}
