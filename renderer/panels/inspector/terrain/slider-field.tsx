import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Draft } from '../../../../shared/level/draft.ts';
import type { OpenEdit } from '../../../../shared/level/history.ts';
import { poseForKeying } from '../../../../shared/level/timeline/keying.ts';
import type { BandParameter } from '../../../../shared/terrain/band-type.ts';
import { playhead } from '../../../editor/keying.ts';
import { notify } from '../../../editor/notices.ts';
import { openLevel } from '../../../editor/open-level.ts';
import { settlePendingField } from '../../../editor/pending-field.ts';
import { refusalOf } from '../../../tools/editing.ts';
import { ValueField } from '../../../ui/value-field.tsx';
import { FieldRow } from '../field-row.tsx';
import { channelsOf, KeyButton } from '../key-button.tsx';
import { UNITS } from '../parameter-fields.tsx';
import { acceptedParameter } from '../typed-values.ts';

interface SliderFieldProps {
  readonly parameter: BandParameter;
  /** Goes before the parameter's label in the controls' names. */
  readonly owner: string;
  /** For a number that can be keyed: the id of its record, and the paths in that to what it sets. */
  readonly id?: string;
  readonly properties?: readonly string[];
  read(): number;
  /** May refuse the value. */
  edit(draft: Draft, value: number): void;
}

type Range = NonNullable<BandParameter['slider']>;

const STEPS = 200;

const stepOf = ({ min, max, logarithmic }: Range, value: number): number =>
  STEPS *
  (logarithmic ? Math.log(Math.max(value, min) / min) / Math.log(max / min) : (value - min) / (max - min));

function valueAt({ min, max, logarithmic }: Range, step: number): number {
  const part = step / STEPS;
  return Number((logarithmic ? min * (max / min) ** part : min + (max - min) * part).toPrecision(3));
}

/** A number to type, with a slider over its everyday range. The level follows a drag, which is one undo step. */
export function SliderField({
  parameter,
  owner,
  id,
  properties = [],
  read,
  edit: editPosed,
}: SliderFieldProps): ReactNode {
  const { label, type, description, slider } = parameter;
  const name = `${owner} ${label.toLowerCase()}`;
  const step = `Change ${label}`;
  const drag = useRef<{ open: OpenEdit; seconds?: number; accepted?: number }>(undefined);
  // Panels render late, and the knob must not lag behind the pointer.
  const [held, setHeld] = useState<number>();
  const isWhole = type === 'integer';

  function edit(draft: Draft, value: number): void {
    if (id !== undefined) poseForKeying(draft, [id], drag.current?.seconds ?? playhead());
    editPosed(draft, value);
  }

  function slide(position: number): void {
    const { history } = openLevel();
    const value = isWhole ? position : valueAt(slider!, position);
    settlePendingField();
    if (!drag.current || history.open !== drag.current.open)
      drag.current = { open: history.begin(step), seconds: playhead() };
    const { open, accepted } = drag.current;
    const refusal = refusalOf(() => open.update((draft) => edit(draft, value)));
    if (refusal === undefined) {
      drag.current.accepted = value;
      return setHeld(position);
    }
    if (accepted !== undefined) open.update((draft) => edit(draft, accepted));
    notify(refusal, 'error');
  }

  function end(how: 'commit' | 'cancel'): void {
    if (openLevel().history.open === drag.current?.open) drag.current?.open[how]();
    drag.current = undefined;
    setHeld(undefined);
  }
  useEffect(() => () => end('commit'), []);

  return (
    <FieldRow label={label} unit={UNITS[type]} help={description}>
      {slider && (
        <input
          type="range"
          className="band-slider"
          aria-label={`${name} slider`}
          aria-valuetext={String(read())}
          min={isWhole ? slider.min : 0}
          max={isWhole ? slider.max : STEPS}
          value={held ?? (isWhole ? read() : stepOf(slider, read()))}
          onChange={(event) => slide(event.target.valueAsNumber)}
          onKeyDown={(event) => event.key === 'Escape' && end('cancel')}
          onKeyUp={() => end('commit')}
          onPointerUp={() => end('commit')}
          onBlur={() => end('commit')}
        />
      )}
      <ValueField
        label={name}
        suffix={id !== undefined && <KeyButton label={name} channels={channelsOf([id], ...properties)} />}
        read={() => String(Number(read().toPrecision(10)))}
        apply={(text) => {
          const value = acceptedParameter(text, parameter);
          openLevel().history.transact(step, (draft) => edit(draft, value));
        }}
      />
    </FieldRow>
  );
}
