import type { ReactNode } from 'react';
import { METRIC_RANGES } from '../../../shared/level/format/player.ts';
import { metricsOf, PLAYERS, type Player, type PlayerMetrics } from '../../../shared/level/players.ts';
import { attempt } from '../../editor/failure.ts';
import { openLevel } from '../../editor/open-level.ts';
import { useRefresh } from '../../editor/refresh.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { ChoiceMenu, type Choice } from '../../ui/choice-menu.tsx';
import { measure } from '../../ui/figures.ts';
import { ValueField } from '../../ui/value-field.tsx';
import { Section } from '../section.tsx';
import { FieldRow } from './field-row.tsx';
import { acceptedParameter, numberText } from './typed-values.ts';

type Preset = keyof typeof PLAYERS;

const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

const PRESETS = Object.entries(PLAYERS).map(([value, { height, width }]): Choice<Preset> => ({
  value: value as Preset,
  label: capitalised(value),
  note: `${height} × ${width} m`,
}));

const metrics = (): PlayerMetrics => metricsOf(openLevel().document.settings);

function setPlayer(player: Player): void {
  openLevel().history.transact('Change Player', (draft) => {
    draft.settings = { ...draft.settings, player };
  });
}

/** A preset stays a preset until a figure really differs from it. */
function setMetric<Key extends keyof PlayerMetrics>(key: Key, value: PlayerMetrics[Key]): void {
  if (metrics()[key] !== value) setPlayer({ ...metrics(), [key]: value });
}

export function PlayerFields(): ReactNode {
  const player = useRefresh(() => openLevel().document.settings.player);
  const { jump, gravity } = metricsOf({ player });
  return (
    <Section title="Player" note={gravity > 0 ? `jumps ${measure(jump ** 2 / (2 * gravity))} m` : undefined}>
      <FieldRow label="Preset">
        <ChoiceMenu
          label="Player preset"
          value={typeof player === 'string' ? player : undefined}
          otherwise="Custom"
          choices={PRESETS}
          onChoose={(preset) => void attempt(() => setPlayer(preset))}
        />
      </FieldRow>
      {METRIC_RANGES.map(({ key, unit, min, max, description }) => {
        const type = unit === 'm' ? 'length' : 'number';
        const parameter = { key, label: key, type, default: min, min, max, description } as const;
        return (
          <FieldRow key={key} label={capitalised(key)} help={description}>
            <ValueField
              label={`Player ${key}`}
              suffix={unit}
              read={() => numberText(metrics()[key])}
              apply={(text) => setMetric(key, acceptedParameter(text, parameter))}
            />
          </FieldRow>
        );
      })}
      <Checkbox
        label="Stairs count as ramps"
        read={() => metrics().stairsAsRamps}
        apply={(on) => setMetric('stairsAsRamps', on)}
      />
    </Section>
  );
}
