import { Plus, Search, Trash2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { BRIGHTEST } from '../../../shared/level/lighting.ts';
import { DEFAULT_MATERIAL, paletteOf, type Material } from '../../../shared/level/materials.ts';
import { changeMaterial, removeMaterial } from '../../editor/material-edits.ts';
import { openLevel } from '../../editor/open-level.ts';
import { palette } from '../../editor/solid-edits.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { ColorWell } from '../../ui/color-well.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { ValueField } from '../../ui/value-field.tsx';
import { Section } from '../section.tsx';
import { FieldRow } from './field-row.tsx';
import { SwatchGrid } from './swatch-grid.tsx';
import { acceptedColor, acceptedParameter, numberText } from './typed-values.ts';

/** With more, there is a field to find one by its name. */
const MOST_AT_A_GLANCE = 24;

const GLOW = {
  key: 'emissive',
  label: 'Glow',
  type: 'number',
  default: 0,
  min: 0,
  max: BRIGHTEST,
  description: 'The light that it gives off in the Lit view, as a multiple of its colour.',
} as const;

interface PaletteProps {
  readonly title: string;
  /** None for a selection of mixed materials. */
  readonly current: string | undefined;
  readonly children?: ReactNode;
  /** The swatches are drawn anew only when this is another function. */
  onChoose(id: string): void;
  onAdd(color: string): void;
}

export function Palette({ title, current, children, onChoose, onAdd }: PaletteProps): ReactNode {
  const own = openLevel().document.settings.materials;
  const [search, setSearch] = useState('');
  const all = useMemo(() => paletteOf(own), [own]);
  const isLarge = all.size > MOST_AT_A_GLANCE;
  const wanted = isLarge ? search.trim().toLowerCase() : '';
  const shown = useMemo(
    () => [...all.values()].filter(({ id, name = '' }) => `${id}\n${name}`.toLowerCase().includes(wanted)),
    [all, wanted],
  );
  const material = all.get(current ?? '');
  const add = (): void => {
    setSearch('');
    onAdd((material ?? all.get(DEFAULT_MATERIAL)!).color);
  };
  return (
    <Section
      title={title}
      note={material ? material.name || material.id : 'mixed'}
      action={<IconButton label="Add a colour" icon={Plus} onClick={add} />}
    >
      {isLarge && (
        <label className="input">
          <Search />
          <input
            aria-label="Find a material"
            placeholder={`Find among ${all.size}`}
            spellCheck={false}
            value={search}
            onChange={(event) => setSearch(event.target.value)}
            onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}
          />
        </label>
      )}
      <SwatchGrid materials={shown} current={current} onChoose={onChoose} />
      {shown.length === 0 && <p className="faint">No material has that name.</p>}
      {material && own.includes(material) && <OwnMaterial key={material.id} material={material} />}
      {children}
    </Section>
  );
}

function OwnMaterial({ material: { id, color } }: { material: Material }): ReactNode {
  return (
    <>
      <FieldRow label="Name">
        <ValueField
          label="Material name"
          placeholder={id}
          read={() => palette().get(id)?.name ?? ''}
          apply={(text) => changeMaterial(id, { name: text || undefined })}
        />
        <IconButton label="Remove material" icon={Trash2} onClick={() => removeMaterial(id)} />
      </FieldRow>
      <FieldRow label="Colour">
        <ValueField
          label="Material colour"
          read={() => palette().get(id)?.color ?? ''}
          apply={(text) => changeMaterial(id, { color: acceptedColor(text) })}
        />
        <ColorWell
          label="Material colour picker"
          color={color}
          apply={(chosen) => changeMaterial(id, { color: chosen })}
        />
      </FieldRow>
      <FieldRow label={GLOW.label} help={GLOW.description}>
        <ValueField
          label="Material glow"
          read={() => numberText(palette().get(id)?.emissive)}
          apply={(text) => changeMaterial(id, { emissive: acceptedParameter(text, GLOW) })}
        />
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
