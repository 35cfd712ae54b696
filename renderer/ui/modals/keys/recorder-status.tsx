import type { ReactNode } from 'react';
import { applyRebinding, type Rebinding } from '../../../commands/rebinding.ts';
import { host } from '../../../editor/host.ts';
import { keyLabel } from '../../../editor/key-notation.ts';
import { nameOf } from './key-row.tsx';
import type { KeyRecorder } from './use-key-recorder.ts';

/** A page never hears of these, so it can only warn of them beforehand. */
const BROWSER_NOTE = ` The browser keeps ${['N', 'T', 'W'].map((key) => keyLabel(`$mod+${key}`)).join(', ')}.`;

export function RecorderStatus({ listening, refusal, contested, stop }: KeyRecorder): ReactNode {
  if (contested) return <Conflict rebinding={contested} stop={stop} />;
  const prompt = listening
    ? `Press a key for ${nameOf(listening.action)}, or Esc to leave it.${host.kind === 'browser' ? BROWSER_NOTE : ''}`
    : 'Click a key to change it.';
  return (
    <p className={`key-status ${refusal ? 'problem' : listening ? 'asking' : 'faint'}`} role="status">
      {refusal ? `${refusal} Press another key.` : prompt}
    </p>
  );
}

function Conflict({ rebinding, stop }: { rebinding: Rebinding; stop(): void }): ReactNode {
  const holders = rebinding.conflicts.map(
    ({ holder, lost }) => `${keyLabel(lost[0])} is the key for ${nameOf(holder)}.`,
  );
  return (
    <>
      <p className="key-status asking" role="alert">
        {holders.join(' ')}
      </p>
      <button
        type="button"
        className="button filled primary"
        autoFocus
        onClick={() => {
          applyRebinding(rebinding);
          stop();
        }}
      >
        Use for {nameOf(rebinding.action)}
      </button>
      <button type="button" className="button filled" onClick={stop}>
        Leave It
      </button>
    </>
  );
}
