import type { ReactNode } from 'react';
import { EditRefused } from '../../../shared/level/edits/limits.ts';
import { TIMELINE_FIELD } from '../../../shared/level/format/timeline.ts';
import { describeProblem } from '../../../shared/level/problem.ts';
import { nearestFrame } from '../../../shared/level/timeline/key-edits.ts';
import { playhead } from '../../editor/keying.ts';
import { openLevel } from '../../editor/open-level.ts';
import { isPlaying } from '../../editor/play-state.ts';
import { seek, timeline, useTransport } from '../../editor/transport.ts';
import { CommandButton } from '../../ui/command-button.tsx';
import { NumberField } from './number-field.tsx';

function setTiming(key: 'duration' | 'fps', value: number): void {
  const fault = TIMELINE_FIELD.type.check({ [key]: value }, TIMELINE_FIELD.key);
  if (fault) throw new EditRefused(describeProblem({ cause: fault.cause }));
  openLevel().history.transact('Change Timeline', (draft) => {
    draft.settings = { ...draft.settings, timeline: { ...draft.settings.timeline, [key]: value } };
  });
}

/** During Play the timeline keeps the player's time. */
export function scrubTo(seconds: number): void {
  if (!isPlaying()) seek(nearestFrame(seconds, timeline().fps));
}

export function TransportBar(): ReactNode {
  const playing = useTransport((transport) => transport.playing);
  return (
    <div className="transport-bar" role="group" aria-label="Transport">
      <CommandButton id={playing ? 'timeline.pause' : 'timeline.play'} />
      <CommandButton id="timeline.stop" />
      <CommandButton id="timeline.loop" />
      <NumberField label="Playhead" placeholder="At rest" read={playhead} apply={scrubTo} />
      <NumberField
        label="Duration"
        before="of"
        unit="s"
        read={() => timeline().duration}
        apply={(seconds) => setTiming('duration', seconds)}
      />
      <NumberField
        label="Frame rate"
        unit="fps"
        read={() => timeline().fps}
        apply={(fps) => setTiming('fps', fps)}
      />
    </div>
  );
}
