import { FileDown, Plus, SquareDashedMousePointer, Trash2, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Prefab } from '../../../shared/level/change.ts';
import { titleOfPrefab } from '../../../shared/level/prefabs.ts';
import { attempt } from '../../editor/failure.ts';
import { openLevel } from '../../editor/open-level.ts';
import { useRefresh } from '../../editor/refresh.ts';
import { askAndDeletePrefab, countOfCopies, placeAhead, selectCopies } from '../../tools/prefab-actions.ts';
import { savePrefabToFile } from '../../tools/prefab-files.ts';
import { CommandButton, keepFocus } from '../../ui/command-button.tsx';
import { counted, whole } from '../../ui/figures.ts';
import { Tip } from '../../ui/tip.tsx';
import { PrefabName } from './prefab-name.tsx';
import './prefabs.css';

/** The list renders after every edit, so a longer one is reached by searching. */
const MOST_LISTED = 40;
const MOST_WITHOUT_SEARCH = 8;

export function PrefabList(): ReactNode {
  const prefabs = useRefresh(() => openLevel().document.settings.prefabs);
  const [query, setQuery] = useState('');
  const found = prefabs.filter((prefab) =>
    titleOfPrefab(prefab).toLowerCase().includes(query.trim().toLowerCase()),
  );
  return (
    <>
      <div className="section">
        <div className="button-row">
          <CommandButton id="prefab.make" label="Make Prefab" className="filled" />
          <CommandButton id="add.prefabFromFile" label="From File…" className="filled" />
        </div>
        {(prefabs.length > MOST_WITHOUT_SEARCH || query) && (
          <label className="input">
            <input
              aria-label="Search prefabs"
              placeholder="Search"
              value={query}
              onChange={(event) => setQuery(event.target.value)}
            />
          </label>
        )}
      </div>
      {prefabs.length === 0 ? (
        <p className="empty">A prefab's copies change together. Select some solids, and make one of them.</p>
      ) : (
        <ul className="section" aria-label="Prefabs">
          {found.slice(0, MOST_LISTED).map((prefab) => (
            <PrefabRow key={prefab.id} prefab={prefab} />
          ))}
          {found.length > MOST_LISTED && (
            <li className="faint">and {whole(found.length - MOST_LISTED)} more</li>
          )}
        </ul>
      )}
    </>
  );
}

function PrefabRow({ prefab }: { prefab: Prefab }): ReactNode {
  const { id } = prefab;
  const title = titleOfPrefab(prefab);
  const copies = useRefresh(() => countOfCopies(id));
  const action = (label: string, Icon: LucideIcon, act: () => unknown): ReactNode => (
    <Tip text={label}>
      <button
        type="button"
        className="button icon-only"
        aria-label={label}
        onMouseDown={keepFocus}
        onClick={() => void attempt(act)}
      >
        <Icon />
      </button>
    </Tip>
  );
  return (
    <li className="prefab-row">
      <PrefabName id={id} label={`Name of ${title}`} />
      <span
        className="prefab-count faint"
        role="img"
        aria-label={counted(copies, 'placement')}
        title={counted(copies, 'placement')}
      >
        ×{whole(copies)}
      </span>
      {action(`Place ${title}`, Plus, () => placeAhead(() => id))}
      {action(`Select all copies of ${title}`, SquareDashedMousePointer, () => selectCopies(id))}
      {action(`Save ${title} to a file`, FileDown, () => savePrefabToFile(prefab))}
      {action(`Delete ${title}`, Trash2, () => askAndDeletePrefab(prefab))}
    </li>
  );
}
