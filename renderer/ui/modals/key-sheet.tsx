import { Search } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { COMMANDS } from '../../commands/command-list.ts';
import {
  chooseKeyPreset,
  FLIGHT_ACTIONS,
  hasChangedKeys,
  keyPreset,
  PLAYER_ACTIONS,
  resetAllKeys,
} from '../../editor/key-bindings.ts';
import type { Action } from '../../editor/key-map.ts';
import { KEY_PRESETS } from '../../editor/key-presets.ts';
import { usePreferences } from '../../editor/preferences.ts';
import { Checkbox } from '../checkbox.tsx';
import { ChoiceMenu } from '../choice-menu.tsx';
import { Facts, type Fact } from '../facts.tsx';
import { KeyRow, labelsOf } from './keys/key-row.tsx';
import { RecorderStatus } from './keys/recorder-status.tsx';
import { useKeyRecorder } from './keys/use-key-recorder.ts';
import { ModalFrame } from './modal-frame.tsx';
import './keys/keys.css';

const GESTURES: Readonly<Record<string, readonly Fact[]>> = {
  Camera: [
    ['Fly', 'Right button + the keys for flying'],
    ['Fly faster', 'Shift, or wheel while flying'],
    ['Orbit', 'Alt + drag'],
    ['Pan', 'Middle or Shift + right drag'],
    ['Zoom', 'Wheel or pinch'],
  ],
  Mouse: [
    ['Select', 'Click'],
    ['Add to the selection', 'Ctrl + click'],
    ['Select in a box', 'Ctrl + drag in empty space'],
    ['Reach behind', 'Ctrl + wheel'],
    ['Enter a group or prefab', 'Double-click'],
    ['Draw', 'Drag on grid or face'],
    ['Move', 'Drag a selected solid'],
    ['Move a copy', 'Ctrl + drag'],
    ['Resize', 'Shift + drag a face'],
    ['Extrude', 'Ctrl + Shift + drag a face'],
    ['Up and down', 'Alt during a drag'],
    ['Keep to an axis, or square', 'Shift during a drag'],
    ['Exact value', 'Type during a drag'],
    ['Cancel a drag', 'Esc'],
  ],
};

const ACTIONS = new Map<string, readonly Action[]>([
  ['Flying', FLIGHT_ACTIONS],
  ['Playing', PLAYER_ACTIONS],
  ...Map.groupBy(COMMANDS, ({ place }) => place?.submenu ?? place?.menu ?? 'Tools'),
]);

const PRESET_CHOICES = KEY_PRESETS.map(({ id, title }) => ({ value: id, label: title }));

export function KeySheet({ close }: { close(): void }): ReactNode {
  usePreferences();
  const input = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState('');
  const [showsAll, setShowsAll] = useState(false);
  const recorder = useKeyRecorder();
  const words = query.toLowerCase().match(/\S+/g) ?? [];
  const matches = (...texts: string[]): boolean =>
    words.every((word) => texts.join(' ').toLowerCase().includes(word));
  const isListed = (action: Action): boolean =>
    showsAll || words.length > 0 || labelsOf(action).length > 0 || hasChangedKeys(action.id);

  const gestures = Object.entries(GESTURES).flatMap(([heading, all]) => {
    const facts = all.filter((fact) => matches(heading, ...fact));
    return facts.length === 0 ? (
      []
    ) : (
      <section key={heading}>
        <h3>{heading}</h3>
        <Facts facts={facts} />
      </section>
    );
  });
  const keys = [...ACTIONS].flatMap(([heading, all]) => {
    const actions = all.filter(
      (action) => isListed(action) && matches(heading, action.title, ...labelsOf(action)),
    );
    return actions.length === 0 ? (
      []
    ) : (
      <section key={heading}>
        <h3>{heading}</h3>
        <ul>
          {actions.map((action) => (
            <KeyRow key={action.id} action={action} {...recorder} listening={recorder.listening} />
          ))}
        </ul>
      </section>
    );
  });

  return (
    <ModalFrame title="Keys and Gestures" className="key-sheet" initialFocus={input} dismiss={close}>
      <div className="key-controls" onPointerDown={recorder.stop}>
        <label className="input">
          <Search />
          <input
            ref={input}
            aria-label="Search keys"
            placeholder="Search for a command or a key"
            spellCheck={false}
            value={query}
            onChange={(event) => setQuery(event.target.value)}
          />
        </label>
        <Checkbox label="Commands without a key" read={() => showsAll} apply={setShowsAll} />
        <ChoiceMenu
          label="Preset"
          showLabel
          value={keyPreset().id}
          choices={PRESET_CHOICES}
          onChoose={chooseKeyPreset}
        />
        <button type="button" className="button" disabled={!hasChangedKeys()} onClick={resetAllKeys}>
          Reset All
        </button>
      </div>
      <div className="key-scroll" tabIndex={0} role="group" aria-label="All keys">
        <div className="key-columns">
          {gestures}
          {keys}
        </div>
        {gestures.length + keys.length === 0 && <p className="empty">Nothing matches.</p>}
      </div>
      <footer>
        <RecorderStatus {...recorder} />
        <button type="button" className="button filled" onClick={() => close()}>
          Close
        </button>
      </footer>
    </ModalFrame>
  );
}
