import { Plus, Trash2 } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { DEFAULT_MATERIAL } from '../../../shared/level/materials.ts';
import { addMaterial, changeMaterial, paintSelection, removeMaterial } from '../../editor/material-edits.ts';
import { openLevel } from '../../editor/open-level.ts';
import { palette } from '../../editor/solid-edits.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { keepFocus } from '../../ui/command-button.tsx';
import { Tip } from '../../ui/tip.tsx';
import { ValueField } from '../../ui/value-field.tsx';
import { Section } from '../section.tsx';
import { FieldRow } from './field-row.tsx';
import type { Inspected } from './inspected.ts';
import { acceptedColor } from './typed-values.ts';

export function MaterialFields({ only }: Inspected): ReactNode {
  const current = only?.material;
  const materials = palette();
  const material = materials.get(current ?? '');
  const isOwn = openLevel().document.settings.materials.some(({ id }) => id === current);
  return (
    <Section title="Material" note={material && (material.name || material.id)}>
      <div className="swatches">
        {[...materials.values()].map(({ id, name, color }) => (
          <Tip key={id} text={name || id}>
            <button
              type="button"
              style={{ backgroundColor: color }}
              aria-label={name || id}
              aria-pressed={id === current}
              onMouseDown={keepFocus}
              onClick={() => paintSelection(id)}
            />
          </Tip>
        ))}
        <Tip text="Add a colour to this level">
          <button
            type="button"
            className="add-swatch"
            aria-label="Add a colour"
            onMouseDown={keepFocus}
            onClick={() => addMaterial((material ?? materials.get(DEFAULT_MATERIAL)!).color)}
          >
            <Plus />
          </button>
        </Tip>
      </div>
      {material && isOwn && <OwnMaterial key={material.id} id={material.id} color={material.color} />}
    </Section>
  );
}

function OwnMaterial({ id, color }: { id: string; color: string }): ReactNode {
  const well = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const input = well.current!;
    input.value = color;
    // React's onChange comes with every move in the picker, and each would be an undo step.
    const apply = (): void => changeMaterial(id, { color: input.value });
    input.addEventListener('change', apply);
    return () => input.removeEventListener('change', apply);
  }, [id, color]);

  return (
    <>
      <FieldRow label="Name">
        <ValueField
          label="Material name"
          placeholder={id}
          read={() => palette().get(id)?.name ?? ''}
          apply={(text) => changeMaterial(id, { name: text || undefined })}
        />
        <Tip text="Remove this material from the level">
          <button
            type="button"
            className="button icon-only"
            aria-label="Remove material"
            onClick={() => removeMaterial(id)}
          >
            <Trash2 />
          </button>
        </Tip>
      </FieldRow>
      <FieldRow label="Colour">
        <ValueField
          label="Colour"
          read={() => palette().get(id)?.color ?? ''}
          apply={(text) => changeMaterial(id, { color: acceptedColor(text) })}
        />
        <input ref={well} type="color" className="color-well" aria-label="Colour picker" />
      </FieldRow>
      <FieldRow label="">
        <Checkbox
          label="Einstein detail"
          read={() => palette().get(id)?.detail === true}
          apply={(detail) => changeMaterial(id, { detail })}
        />
      </FieldRow>
    </>
  );
}
