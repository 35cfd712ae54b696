import { useRef, type ReactNode } from 'react';
import { COMMANDS } from '../../commands/command-list.ts';
import { keyLabel } from '../../commands/key-labels.ts';
import { Facts, type Fact } from '../facts.tsx';
import { ModalFrame } from './modal-frame.tsx';

const GESTURES: Readonly<Record<string, readonly Fact[]>> = {
  Camera: [
    ['Fly', 'Right button + W A S D'],
    ['Down, up, faster', 'Q, E, Shift while flying'],
    ['Orbit', 'Alt + drag'],
    ['Pan', 'Middle or Shift + right drag'],
    ['Zoom', 'Wheel or pinch'],
  ],
  Mouse: [
    ['Select', 'Click'],
    ['Add to the selection', 'Ctrl + click'],
    ['Draw', 'Drag on grid or face'],
    ['Move', 'Drag a selected solid'],
    ['Move a copy', 'Ctrl + drag'],
    ['Resize', 'Shift + drag a face'],
    ['Up and down', 'Alt during a drag'],
    ['Cancel a drag', 'Esc'],
  ],
};

function keysByHeading(): [string, readonly Fact[]][] {
  const bound = COMMANDS.filter(({ keys }) => keys?.length);
  const groups = Map.groupBy(bound, ({ place }) => place?.submenu ?? place?.menu ?? 'Tools');
  return [...groups].map(([heading, commands]) => [
    heading,
    commands.map(({ title, keys }) => [
      title.replace('…', ''),
      [...new Set(keys!.map(keyLabel))].join(' or '),
    ]),
  ]);
}

export function KeySheet({ close }: { close(): void }): ReactNode {
  const sheet = useRef<HTMLDivElement>(null);
  return (
    <ModalFrame title="Keys and Gestures" className="key-sheet" initialFocus={sheet} dismiss={close}>
      <div ref={sheet} className="key-scroll" tabIndex={0} role="group" aria-label="All keys">
        <div className="key-columns">
          {[...Object.entries(GESTURES), ...keysByHeading()].map(([heading, facts]) => (
            <section key={heading}>
              <h3>{heading}</h3>
              <Facts facts={facts} />
            </section>
          ))}
        </div>
      </div>
      <footer>
        <button type="button" className="button filled" onClick={() => close()}>
          Close
        </button>
      </footer>
    </ModalFrame>
  );
}
