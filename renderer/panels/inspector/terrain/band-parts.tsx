import { Fragment, type ReactNode } from 'react';
import type { Draft } from '../../../../shared/level/draft.ts';
import { tidyVector } from '../../../../shared/level/edits/tidy.ts';
import { RADIANS_PER_DEGREE } from '../../../../shared/math/rotation.ts';
import { scale, subtract, type Vec3 } from '../../../../shared/math/vector.ts';
import type { Band } from '../../../../shared/solids/terrain.ts';
import type { BandParameter } from '../../../../shared/terrain/band-type.ts';
import { isPad } from '../../../../shared/terrain/bands/pad.ts';
import { angleOf, octaveParameters } from '../../../../shared/terrain/bands/parameters.ts';
import { editOnce } from '../../../tools/editing.ts';
import { FIRST_WAVE, type Wave } from '../../../tools/terrain/new-bands.ts';
import { SliderField } from './slider-field.tsx';

/** Given the band as the edit sees it, which need not be as it is shown. */
type FieldsOf = (band: Band) => Partial<Band>;

const wavesOf = ({ terms = [] }: Band): readonly Wave[] => terms as Wave[];

interface BandPartsProps {
  /** The id of the terrain, and the path in it to the band. */
  readonly id: string;
  readonly bandPath: string;
  readonly title: string;
  read(): Band;
  edit(draft: Draft, fields: FieldsOf): void;
}

/** More are for the file, or a script. */
const MOST_WAVES_SHOWN = 12;

const WAVE_PARAMETERS: readonly BandParameter[] = [
  ...octaveParameters(1)
    .filter(({ key }) => key === 'amplitude' || key === 'frequency')
    .map((each) => ({
      ...each,
      description: each.key === 'amplitude' ? 'In metres.' : 'In radians a metre.',
    })),
  angleOf('The way that the wave runs, in degrees about Y from +X.'),
  { ...angleOf('In radians.'), key: 'phase', label: 'Phase', type: 'number', slider: { min: 0, max: 6.28 } },
];

function valueIn(wave: Wave, key: string): number {
  const { direction: [x, z] = [1, 0] } = wave;
  return key === 'angle'
    ? Math.atan2(0 - z, x) / RADIANS_PER_DEGREE
    : ((wave[key as keyof Wave] ?? 0) as number);
}

const keysOf = (key: string): string[] => (key === 'angle' ? ['direction.0', 'direction.1'] : [key]);

function withValue(wave: Wave, key: string, value: number): Wave {
  if (key !== 'angle') return { ...wave, [key]: value };
  const [x, , z] = tidyVector([
    Math.cos(value * RADIANS_PER_DEGREE),
    0,
    -Math.sin(value * RADIANS_PER_DEGREE),
  ]);
  return { ...wave, direction: [x, z] };
}

/** The lists that some bands hold: the waves of cosines, and the points of a path. */
export function BandParts({ id, bandPath, title, read, edit }: BandPartsProps): ReactNode {
  const band = read();
  const button = (label: string, fields: FieldsOf | false): ReactNode => (
    <button
      type="button"
      className="button filled"
      disabled={!fields}
      onClick={() => fields && editOnce(label, (draft) => edit(draft, fields))}
    >
      {label}
    </button>
  );
  if (isPad(band) && band.path) {
    const pathOf = (own: Band): readonly Vec3[] => own.path as Vec3[];
    const extended = (path: readonly Vec3[]): Vec3[] => [
      ...path,
      tidyVector(subtract(scale(path.at(-1)!, 2), path.at(-2)!)),
    ];
    return (
      <div className="button-row">
        {button('Add Point', (own) => ({ path: extended(pathOf(own)) }))}
        {button('Remove Last', band.path.length > 2 && ((own) => ({ path: pathOf(own).slice(0, -1) })))}
      </div>
    );
  }
  if (!band.terms) return null;
  const waves = (): readonly Wave[] => wavesOf(read());
  return (
    <>
      {waves()
        .slice(0, MOST_WAVES_SHOWN)
        .map((wave, index) => (
          <Fragment key={index}>
            <p className="faint">
              Wave {index + 1} of {waves().length}
            </p>
            {WAVE_PARAMETERS.map((parameter) => (
              <SliderField
                key={parameter.key}
                parameter={parameter}
                owner={`${title} wave ${index + 1}`}
                id={id}
                properties={keysOf(parameter.key).map((key) => `${bandPath}.terms.${index}.${key}`)}
                read={() => valueIn(waves()[index] ?? wave, parameter.key)}
                edit={(draft, value) =>
                  edit(draft, (own) => ({
                    terms: wavesOf(own).with(index, withValue(wavesOf(own)[index], parameter.key, value)),
                  }))
                }
              />
            ))}
          </Fragment>
        ))}
      <div className="button-row">
        {button('Add Wave', (own) => ({ terms: [...wavesOf(own), FIRST_WAVE] }))}
        {button('Remove Last', waves().length > 0 && ((own) => ({ terms: wavesOf(own).slice(0, -1) })))}
      </div>
    </>
  );
}
