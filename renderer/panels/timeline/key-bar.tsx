import type { ReactNode } from 'react';
import { EASINGS, type Key } from '../../../shared/level/timeline/timeline.ts';
import { attempt } from '../../editor/failure.ts';
import {
  EASING_TITLES,
  moveSelectedKeys,
  selectedKeys,
  setSelectedEasing,
  setSelectedValue,
  useKeySelection,
} from '../../editor/key-selection.ts';
import { ChoiceMenu } from '../../ui/choice-menu.tsx';
import { CommandButton } from '../../ui/command-button.tsx';
import { counted } from '../../ui/figures.ts';
import { NumberField } from './number-field.tsx';
import { describeKey } from './track-lane.tsx';

const EASING_CHOICES = EASINGS.map((value) => ({ value, label: EASING_TITLES[value] }));

function shared<Value>(valueOf: (key: Key) => Value): Value | undefined {
  const [first, ...others] = new Set(selectedKeys().map(valueOf));
  return others.length === 0 ? first : undefined;
}

const earliest = (): number | undefined =>
  selectedKeys()
    .map(([seconds]) => seconds)
    .toSorted((a, b) => a - b)[0];

/** Several keys keep their distances. */
function setTime(seconds: number): void {
  const shift = seconds - (earliest() ?? seconds);
  moveSelectedKeys((time) => time + shift);
}

/** The fields of the selected keys. `list` takes the focus back from them. */
export function KeyBar({ list }: { list(): HTMLElement | undefined }): ReactNode {
  useKeySelection();
  const keys = selectedKeys();
  if (keys.length === 0)
    return (
      <p className="faint clipped">
        Click a key to edit it, drag to move it, or double-click a track to add one.
      </p>
    );
  return (
    <>
      <span
        className="key-count faint"
        role="status"
        aria-label={keys.length === 1 ? describeKey(keys[0]) : undefined}
      >
        {counted(keys.length, 'key')}
      </span>
      <NumberField
        label="Key value"
        before="Value"
        placeholder="mixed"
        read={() => shared(([, value]) => value)}
        apply={setSelectedValue}
        next={list}
      />
      <NumberField label="Key time" before="At" unit="s" read={earliest} apply={setTime} next={list} />
      <ChoiceMenu
        label="Easing"
        value={shared(([, , easing]) => easing ?? 'linear')}
        otherwise="Mixed"
        choices={EASING_CHOICES}
        onChoose={(easing) => void attempt(() => setSelectedEasing(easing))}
      />
      <CommandButton id="timeline.deleteKeys" />
    </>
  );
}
