import { X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { chooseCommand } from '../../commands/command-list.ts';
import { recentCommands } from '../../commands/file-commands.ts';
import { keyOf } from '../../editor/key-bindings.ts';
import { useRefresh } from '../../editor/refresh.ts';
import { SAMPLES } from '../../editor/samples.ts';
import { hideStartScreen, useStartScreen } from '../../editor/start-screen.ts';
import { CommandButton } from '../../ui/command-button.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { Keys } from '../../ui/keys.tsx';
import './start-screen.css';

const MOST_RECENT = 3;
const PICTURES = import.meta.glob<string>('./pictures/*.png', { eager: true, import: 'default' });

/** A card at the foot of the viewport. It takes no focus, and only its buttons take the pointer. */
export function StartScreen(): ReactNode {
  return useStartScreen().isShown && <Card />;
}

function Card(): ReactNode {
  useEffect(hideOnEscapeOrPress, []);
  useRefresh();
  return (
    <section className="start-screen" aria-label="Start screen">
      <header>
        <h2>Welcome to Formwork</h2>
        <CommandButton id="file.new" label="New" className="filled" />
        <CommandButton id="file.open" label="Open…" className="filled" />
        <IconButton label="Close the start screen" icon={X} onClick={hideStartScreen} />
      </header>
      <Samples />
      <div className="start-columns">
        <FirstSteps />
        <Recent />
      </div>
    </section>
  );
}

function hideOnEscapeOrPress(): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  addEventListener(
    'keydown',
    ({ key }) => {
      const closesSomethingElse = document.querySelector('.modal, [role=menu]');
      if (key === 'Escape' && !closesSomethingElse) hideStartScreen();
    },
    options,
  );
  addEventListener(
    'pointerdown',
    ({ target }) => target instanceof Element && target.closest('.viewport') && hideStartScreen(),
    options,
  );
  return () => listening.abort();
}

function Samples(): ReactNode {
  return (
    <div>
      <h3>Open a sample</h3>
      <div className="start-samples">
        {SAMPLES.map(({ id, title, about }) => (
          <button key={id} type="button" title={about} onClick={() => chooseCommand(`file.sample.${id}`)}>
            <img src={PICTURES[`./pictures/${id}.png`]} alt="" draggable={false} />
            {title}
          </button>
        ))}
      </div>
    </div>
  );
}

function FirstSteps(): ReactNode {
  return (
    <div>
      <h3>Try first</h3>
      <ol>
        <li>Drag on the grid to draw a block</li>
        <li>Alt-drag to orbit, and scroll to zoom</li>
        <li>
          Walk through it with Play <Keys keys={keyOf('play.start')} />
        </li>
      </ol>
    </div>
  );
}

function Recent(): ReactNode {
  const recent = recentCommands().slice(0, MOST_RECENT);
  return (
    <div className="start-recent">
      <h3>Recent</h3>
      {recent.length === 0 && <p className="faint">Levels that you open or save are listed here.</p>}
      {recent.map(({ id, title }) => (
        <button key={id} type="button" className="clipped" title={title} onClick={() => chooseCommand(id)}>
          {title}
        </button>
      ))}
    </div>
  );
}
