import type { ReactNode } from 'react';
import type { Draft } from '../../../shared/level/draft.ts';
import { BRIGHTEST, LIGHT_QUALITIES, type LightQuality } from '../../../shared/level/lighting.ts';
import { hexOf, linearColour } from '../../../shared/math/srgb.ts';
import { perAxis, scale, type Vec3 } from '../../../shared/math/vector.ts';
import { attempt } from '../../editor/failure.ts';
import { changeLighting, changeSun, lighting, setLighting, setSun } from '../../editor/lighting-edits.ts';
import { useRefresh } from '../../editor/refresh.ts';
import { ChoiceMenu, type Choice } from '../../ui/choice-menu.tsx';
import { ColorWell } from '../../ui/color-well.tsx';
import { ValueField } from '../../ui/value-field.tsx';
import { Section } from '../section.tsx';
import { FieldRow } from './field-row.tsx';
import { SliderField } from './terrain/slider-field.tsx';
import { acceptedColor } from './typed-values.ts';

const amount = { type: 'number', default: 0, min: 0, max: BRIGHTEST } as const;
const SUN_PARAMETERS = [
  {
    ...amount,
    key: 'azimuth',
    label: 'Azimuth',
    type: 'angle',
    min: -360,
    max: 360,
    slider: { min: 0, max: 360 },
    description: 'Where the sun stands, in degrees clockwise from −Z as seen from above.',
  },
  {
    ...amount,
    key: 'elevation',
    label: 'Elevation',
    type: 'angle',
    min: -90,
    max: 90,
    slider: { min: 0, max: 90 },
    description: 'Its degrees above the horizon.',
  },
  {
    ...amount,
    key: 'intensity',
    label: 'Intensity',
    slider: { min: 0, max: 4 },
    description: 'Its strength in the Lit view. At 0 there is no sun.',
  },
] as const;
const SKY_INTENSITY = {
  ...amount,
  key: 'sky',
  label: 'Intensity',
  slider: { min: 0, max: 2 },
  description: 'The radiance of the sky in its brightest channel.',
} as const;

const QUALITIES = LIGHT_QUALITIES.map((value): Choice<LightQuality> => ({
  value,
  label: value[0].toUpperCase() + value.slice(1),
}));

// The file holds the sky as one radiance, and it is edited as a colour and an intensity.
const intensityOf = (sky: Vec3): number => Math.max(...sky);
const hueOf = (sky: Vec3): Vec3 => (intensityOf(sky) > 0 ? scale(sky, 1 / intensityOf(sky)) : [1, 1, 1]);
const skyOf = (hue: Vec3, intensity: number): Vec3 =>
  perAxis((channel) => Number((hue[channel] * intensity).toPrecision(4)));

function brightenSky(draft: Draft, intensity: number): void {
  setLighting(draft, { sky: skyOf(hueOf(draft.settings.lighting.sky), intensity) });
}

function colourSky(color: string): void {
  changeLighting({ sky: skyOf(linearColour(color), intensityOf(lighting().sky) || 1) });
}

function ColourRow({
  owner,
  read,
  apply,
}: {
  owner: string;
  read(): string;
  apply(color: string): void;
}): ReactNode {
  return (
    <FieldRow label="Colour">
      <ValueField label={`${owner} colour`} read={read} apply={(text) => apply(acceptedColor(text))} />
      <ColorWell
        label={`${owner} colour picker`}
        color={read()}
        apply={(color) => void attempt(() => apply(color))}
      />
    </FieldRow>
  );
}

export function LightingFields(): ReactNode {
  const { quality } = useRefresh(lighting);
  return (
    <>
      <Section title="Sun">
        {SUN_PARAMETERS.map((parameter) => (
          <SliderField
            key={parameter.key}
            parameter={parameter}
            owner="Sun"
            read={() => lighting().sun[parameter.key]}
            edit={(draft, value) => setSun(draft, { [parameter.key]: value })}
          />
        ))}
        <ColourRow owner="Sun" read={() => lighting().sun.color} apply={(color) => changeSun({ color })} />
      </Section>
      <Section title="Sky" note="in the Lit view">
        <SliderField
          parameter={SKY_INTENSITY}
          owner="Sky"
          read={() => intensityOf(lighting().sky)}
          edit={brightenSky}
        />
        <ColourRow owner="Sky" read={() => hexOf(hueOf(lighting().sky))} apply={colourSky} />
        <FieldRow label="Quality" help="How much work goes into shadows and bounce light.">
          <ChoiceMenu
            label="Lighting quality"
            value={quality}
            choices={QUALITIES}
            onChoose={(chosen) => void attempt(() => changeLighting({ quality: chosen }))}
          />
        </FieldRow>
      </Section>
    </>
  );
}
