import { FlipHorizontal2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { withClipReplaced, withoutClip } from '../../../shared/level/edits/clip.ts';
import { poseForKeying } from '../../../shared/level/timeline/keying.ts';
import { length } from '../../../shared/math/vector.ts';
import { LARGEST_SIZE } from '../../../shared/solids/parameter.ts';
import { planeOfEquation, tidyEquation } from '../../../shared/solids/plane-equation.ts';
import type { PlaneEquation, Solid } from '../../../shared/solids/solid.ts';
import { playhead, recordAtPlayhead } from '../../editor/keying.ts';
import { openLevel } from '../../editor/open-level.ts';
import { solidIn } from '../../editor/solid-edits.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { ValueField } from '../../ui/value-field.tsx';
import { Section } from '../section.tsx';
import { FieldRow } from './field-row.tsx';
import type { Inspected } from './inspected.ts';
import { channelsOf, KeyButton } from './key-button.tsx';
import { acceptedLength, numberText } from './typed-values.ts';

export function ClipFields({ only }: Inspected): ReactNode {
  if (!only?.clips) return null;
  return (
    <Section title="Clips" note="Offset from the origin, m">
      {only.clips.map((clip, index) => (
        <ClipRow key={index} id={only.id} index={index} clip={clip} />
      ))}
    </Section>
  );
}

const WAYS = [
  ['Left', 'Right'],
  ['Bottom', 'Top'],
  ['Front', 'Back'],
];

/** The side of the solid that a clip takes off, such as "Top right". */
function wayOf(clip: PlaneEquation): string {
  const { normal } = planeOfEquation(clip);
  const words = [1, 2, 0].flatMap((axis) =>
    Math.abs(normal[axis]) > 0.1 ? WAYS[axis][Number(normal[axis] > 0)] : [],
  );
  return words.map((word, at) => (at > 0 ? word.toLowerCase() : word)).join(' ');
}

function ClipRow({ id, index, clip }: { id: string; index: number; clip: PlaneEquation }): ReactNode {
  const name = `Clip ${index + 1}`;

  function edit(label: string, change: (solid: Solid, now: PlaneEquation) => Solid): void {
    openLevel().history.transact(label, (draft) => {
      poseForKeying(draft, [id], playhead());
      const solid = solidIn(draft, id);
      if (solid.clips?.[index]) draft.put(change(solid, solid.clips[index]));
    });
  }

  function readOffset(): string {
    const now = recordAtPlayhead(id)?.clips?.[index];
    return numberText(now && planeOfEquation(now).offset);
  }

  const setOffset = (text: string): void =>
    edit('Move Clip', (solid, [x, y, z]) => {
      const metres = acceptedLength(text, -LARGEST_SIZE, LARGEST_SIZE);
      return withClipReplaced(solid, index, tidyEquation([x, y, z, metres * length([x, y, z])]));
    });
  const flip = (): void =>
    edit('Flip Clip', (solid, [x, y, z, d]) => withClipReplaced(solid, index, [0 - x, 0 - y, 0 - z, 0 - d]));

  return (
    <FieldRow label={name}>
      <ValueField
        label={`${name} offset`}
        prefix={<span className="faint clipped">{wayOf(clip)}</span>}
        suffix={<KeyButton label={`${name} offset`} channels={channelsOf([id], `clips.${index}.3`)} />}
        read={readOffset}
        apply={setOffset}
      />
      <IconButton label={`Flip ${name}`} icon={FlipHorizontal2} onClick={flip} />
      <IconButton
        label={`Remove ${name}`}
        icon={X}
        onClick={() => edit('Remove Clip', (solid) => withoutClip(solid, index))}
      />
    </FieldRow>
  );
}
