import type { ReactNode } from 'react';
import { groupKey } from '../../../shared/level/groups/tree-keys.ts';
import { valueAt } from '../../../shared/level/timeline/timeline.ts';
import { parseAngle, parseLength } from '../../../shared/level/typed-number.ts';
import { AXES } from '../../../shared/math/vector.ts';
import { playhead, setKey, trackOf } from '../../editor/keying.ts';
import { AXIS_NAMES } from '../../tools/marks.ts';
import { ValueField } from '../../ui/value-field.tsx';
import { FieldRow } from './field-row.tsx';
import { KeyButton } from './key-button.tsx';
import { accepted, numberText } from './typed-values.ts';

const VECTORS = [
  {
    key: 'position',
    label: 'Offset',
    unit: 'm',
    parse: parseLength,
    help: 'How far the timeline has moved the group.',
  },
  {
    key: 'rotation',
    label: 'Swing',
    unit: '°',
    parse: parseAngle,
    help: 'How far the timeline has turned the group about its pivot.',
  },
];

/** These numbers are 0 at rest, so to type one is always to set a key. */
export function GroupMotionFields({ id }: { id: string }): ReactNode {
  return VECTORS.map(({ key, label, unit, parse, help }) => (
    <FieldRow key={key} label={label} unit={unit} help={help}>
      {AXES.map((axis) => {
        const channel = { target: groupKey(id), property: `${key}.${axis}` };
        const name = `Group ${label.toLowerCase()} ${AXIS_NAMES[axis]}`;
        const read = (): string => {
          const [track, seconds] = [trackOf(channel), playhead()];
          return numberText(track && seconds !== undefined ? valueAt(track.keys, seconds) : 0);
        };
        return (
          <ValueField
            key={axis}
            label={name}
            prefix={<span className="axis" data-axis={AXIS_NAMES[axis]} aria-hidden />}
            suffix={<KeyButton label={name} channels={() => [channel]} />}
            read={read}
            apply={(text) => setKey(channel, accepted(parse(text)))}
          />
        );
      })}
    </FieldRow>
  ));
}
