import { ArrowDown, ArrowUp, ChevronDown, ChevronRight, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Draft } from '../../../../shared/level/draft.ts';
import { addBand, reviseBand, reviseTerrain } from '../../../../shared/level/edits/terrain.ts';
import type { Band, Terrain } from '../../../../shared/solids/terrain.ts';
import { BAND_TYPES, bandTypeOf } from '../../../../shared/terrain/band-types.ts';
import { isPad } from '../../../../shared/terrain/bands/pad.ts';
import { recordAtPlayhead } from '../../../editor/keying.ts';
import { editOnce } from '../../../tools/editing.ts';
import { newBandOf, PATH } from '../../../tools/terrain/new-bands.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { ChoiceMenu } from '../../../ui/choice-menu.tsx';
import { IconButton } from '../../../ui/icon-button.tsx';
import { Section } from '../../section.tsx';
import { BandParts } from './band-parts.tsx';
import { SliderField } from './slider-field.tsx';

const CHOICES = [...BAND_TYPES, PATH].map(({ id, title }) => ({ value: id, label: title }));

const keyOf = (band: Band, index: number): string =>
  band.id === undefined ? `at ${index}` : `id ${band.id}`;

export function BandList({ terrain }: { terrain: Terrain }): ReactNode {
  const { id, bands } = terrain;
  const [opened, open] = useState<number | undefined>(0);
  const add = (type: string): void =>
    editOnce(
      'Add Band',
      (draft) => addBand(draft, now(draft), newBandOf(now(draft), type)),
      () => open(bands.length),
    );
  const now = (draft: Draft): Terrain => draft.get(id) as Terrain;
  const rearrange = (label: string, change: (bands: readonly Band[]) => Band[], thenOpen?: number): void =>
    editOnce(
      label,
      (draft) => reviseTerrain(draft, now(draft), { bands: change(now(draft).bands) }),
      () => open(thenOpen),
    );
  const move = (from: number, to: number): void => {
    if (to >= 0 && to < bands.length)
      rearrange('Reorder Bands', (all) => all.with(from, all[to]).with(to, all[from]), to);
  };

  return (
    <Section
      title="Bands"
      action={<ChoiceMenu label="Band" value={undefined} otherwise="Add" choices={CHOICES} onChoose={add} />}
    >
      {bands.length === 0 && <p className="faint">The ground is flat until it has a band.</p>}
      <ul className="band-list">
        {bands.map((band, index) => {
          const type = isPad(band) && band.path ? PATH : bandTypeOf(band);
          const title = band.name ?? band.id ?? type.title;
          const isOpen = opened === index;
          return (
            <li key={keyOf(band, index)}>
              <div className="band-head">
                <button
                  type="button"
                  className="button"
                  aria-expanded={isOpen}
                  title={type.description}
                  onClick={() => open(isOpen ? undefined : index)}
                >
                  {isOpen ? <ChevronDown /> : <ChevronRight />}
                  <span className="clipped">{title}</span>
                  {!isOpen && <span className="faint">{band.drawnOnly ? 'Drawn only' : type.title}</span>}
                </button>
                {isOpen && (
                  <>
                    <IconButton
                      label={`Move ${title} up`}
                      icon={ArrowUp}
                      onClick={() => move(index, index - 1)}
                    />
                    <IconButton
                      label={`Move ${title} down`}
                      icon={ArrowDown}
                      onClick={() => move(index, index + 1)}
                    />
                    <IconButton
                      label={`Remove ${title}`}
                      icon={X}
                      onClick={() => rearrange('Remove Band', (all) => all.toSpliced(index, 1))}
                    />
                  </>
                )}
              </div>
              {isOpen && <BandFields terrain={terrain} index={index} title={title} />}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

function BandFields({
  terrain,
  index,
  title,
}: {
  terrain: Terrain;
  index: number;
  title: string;
}): ReactNode {
  const band = terrain.bands[index];
  const path = `bands.${band.id ?? index}`;
  const read = (): Band => (recordAtPlayhead(terrain.id) as Terrain | undefined)?.bands?.[index] ?? band;
  const edit = (draft: Draft, fields: Partial<Band>): void =>
    reviseBand(draft, draft.get(terrain.id) as Terrain, index, fields);
  return (
    <>
      {bandTypeOf(band)
        .parameters.filter(({ key }) => !(band.path && key === 'length'))
        .map((parameter) => (
          <SliderField
            key={parameter.key}
            parameter={parameter}
            owner={title}
            id={terrain.id}
            properties={[`${path}.${parameter.key}`]}
            read={() => (read()[parameter.key] ?? parameter.default) as number}
            edit={(draft, value) => edit(draft, { [parameter.key]: value })}
          />
        ))}
      <BandParts
        id={terrain.id}
        bandPath={path}
        title={title}
        read={read}
        edit={(draft, fieldsOf) => edit(draft, fieldsOf((draft.get(terrain.id) as Terrain).bands[index]))}
      />
      {!isPad(band) && (
        <Checkbox
          label="Drawn only: not walked on"
          read={() => read().drawnOnly === true}
          apply={(drawnOnly) => editOnce('Change Band', (draft) => edit(draft, { drawnOnly }))}
        />
      )}
    </>
  );
}
