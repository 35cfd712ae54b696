import { useEffect, useState, type ReactNode } from 'react';
import type { PlayEvent } from '../../shared/play/session.ts';
import { flightKeysText, keyText } from '../editor/key-bindings.ts';
import { usePlay } from '../editor/play-state.ts';
import { playScene } from './play-scene.ts';
import './play-hud.css';

const EVENTS_SHOWN = 5;
const CLOCK_MS = 250;

export function PlayHud(): ReactNode {
  const { isPlaying, isFlying, isThirdPerson, events, remarks } = usePlay();
  if (!isPlaying) return null;
  const keys = [
    [flightKeysText(), 'Move'],
    ['Shift', 'Run'],
    [keyText('player.jump'), isFlying ? 'Up' : 'Jump'],
    [keyText('player.crouch'), isFlying ? 'Down' : 'Crouch'],
    [keyText('player.fly'), isFlying ? 'Walk' : 'Fly'],
    [keyText('player.thirdPerson'), isThirdPerson ? 'First person' : 'Third person'],
    [keyText('player.respawn'), 'Back to start'],
    ['Esc', 'Stop'],
  ];
  const first = Math.max(events.length - EVENTS_SHOWN, 0);
  return (
    <section className="play-hud" aria-label="Play">
      <div className="card">
        <header>
          <h3>{isFlying ? 'Flying' : 'Playing'}</h3>
          <Clock />
        </header>
        <div role="log">
          {events.slice(first).map((event, at) => (
            <p key={first + at} className={`play-${event.kind}`}>
              <span>{describe(event)}</span> <span>{event.seconds.toFixed(1)} s</span>
            </p>
          ))}
        </div>
        {remarks.map((remark) => (
          <p key={remark} className="faint">
            {remark}
          </p>
        ))}
      </div>
      <dl className="card">
        {keys.map(([key, meaning]) => (
          <div key={meaning}>
            <dt>{meaning}</dt>
            <dd>{key}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Clock(): ReactNode {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(Math.floor(playScene.session?.seconds ?? 0)), CLOCK_MS);
    return () => clearInterval(timer);
  }, []);
  return <span role="timer">{`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}</span>;
}

function describe({ kind, record }: PlayEvent): string {
  if (!record) return 'Fell out of the world';
  // The id of a prefab's part is not for reading.
  const name = record.name ?? (record.owner === undefined ? record.id : `a ${kind}`);
  return `${kind === 'goal' ? 'Reached' : 'Entered'} ${name}`;
}
