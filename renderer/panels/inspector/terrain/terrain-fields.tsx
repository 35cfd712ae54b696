import type { ReactNode } from 'react';
import type { Draft } from '../../../../shared/level/draft.ts';
import { reviseTerrain } from '../../../../shared/level/edits/terrain.ts';
import { leavesUnder, type ResidentTerrain } from '../../../../shared/quadtree/quadtree.ts';
import { COVERS, isTerrain, type Terrain } from '../../../../shared/solids/terrain.ts';
import { GREATEST_HEIGHT, type BandParameter } from '../../../../shared/terrain/band-type.ts';
import { fieldOf, greatestDifferenceOf } from '../../../../shared/terrain/field.ts';
import { PATCH_CELLS } from '../../../../shared/terrain/floor-search.ts';
import { useFrameStats } from '../../../editor/frame-stats.ts';
import { recordAtPlayhead } from '../../../editor/keying.ts';
import { openLevel } from '../../../editor/open-level.ts';
import { editOnce } from '../../../tools/editing.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { ChoiceMenu } from '../../../ui/choice-menu.tsx';
import { Facts } from '../../../ui/facts.tsx';
import { distance, whole } from '../../../ui/figures.ts';
import { Section } from '../../section.tsx';
import { FieldRow } from '../field-row.tsx';
import type { Inspected } from '../inspected.ts';
import { BandList } from './band-list.tsx';
import { FloorChart } from './floor-chart.tsx';
import { SliderField } from './slider-field.tsx';
import './terrain-fields.css';

const COVER_CHOICES = COVERS.map((value) => ({ value, label: value[0].toUpperCase() + value.slice(1) }));

function seaLevelOf(terrain: Terrain): BandParameter {
  const { low, high } = fieldOf(terrain, 'drawn');
  return {
    key: 'seaLevel',
    label: 'Level',
    description: "The height of the sea, from the terrain's position.",
    type: 'length',
    default: 0,
    min: -GREATEST_HEIGHT,
    max: GREATEST_HEIGHT,
    slider: { min: Math.floor(low - 1), max: Math.ceil(high + 1) },
  };
}

export function TerrainFields({ only }: Inspected): ReactNode {
  if (!only || !isTerrain(only)) return null;
  const now = (): Terrain => (recordAtPlayhead(only.id) ?? only) as Terrain;
  const edit = (draft: Draft, fields: Partial<Terrain>): void =>
    reviseTerrain(draft, draft.get(only.id) as Terrain, fields);
  return (
    <>
      <Section title="Terrain">
        <FieldRow label="Cover" help="How the ground is coloured, while it has the default material.">
          <ChoiceMenu
            label="Cover"
            value={only.cover}
            choices={COVER_CHOICES}
            onChoose={(cover) => editOnce('Change Cover', (draft) => edit(draft, { cover }))}
          />
        </FieldRow>
        <FieldRow label="">
          <Checkbox
            label="Sea"
            read={() => now().seaLevel !== undefined}
            apply={(hasSea) =>
              editOnce('Change Sea', (draft) => edit(draft, { seaLevel: hasSea ? 0 : undefined }))
            }
          />
        </FieldRow>
        {only.seaLevel !== undefined && (
          <SliderField
            parameter={seaLevelOf(only)}
            owner="Sea"
            id={only.id}
            properties={['seaLevel']}
            read={() => now().seaLevel ?? 0}
            edit={(draft, seaLevel) => edit(draft, { seaLevel })}
          />
        )}
      </Section>
      <BandList terrain={only} />
      <FloorFacts terrain={only} />
    </>
  );
}

function FloorFacts({ terrain }: { terrain: Terrain }): ReactNode {
  const resident = (): ResidentTerrain | undefined =>
    openLevel().world.terrains.at(openLevel().document.slotOf(terrain.id) ?? -1);
  // These arrive from workers after the edit, and a frame follows them.
  const measured = useFrameStats(() => resident()?.shown?.measured);
  const patches = useFrameStats(() => leavesUnder(resident()?.shown?.root).length);
  const note = useFrameStats(() => (resident()?.next ? 'Building…' : undefined));
  const failure = useFrameStats(() => resident()?.failure);
  const difference = greatestDifferenceOf(terrain);
  return (
    <Section title="Detail floor" note={note}>
      {failure && <p className="problem">Not built: {failure}</p>}
      {measured && (
        <>
          <FloorChart
            measured={measured}
            tolerance={resident()?.shown?.solid.tolerance ?? terrain.tolerance}
          />
          <Facts
            facts={[
              [
                'Floor',
                `Level ${measured.landFloor}${measured.floor > measured.landFloor ? `, ${measured.floor} at pads` : ''}`,
              ],
              ['Finest cell', distance(Math.max(...terrain.size) / PATCH_CELLS / 2 ** measured.floor)],
              ['Patches now', whole(patches)],
              ['Drawn to ground', difference === 0 ? 'The same' : `Up to ${distance(difference)}`],
            ]}
          />
        </>
      )}
    </Section>
  );
}
