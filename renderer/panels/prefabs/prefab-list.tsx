import { FileDown, Plus, SquareDashedMousePointer, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Prefab } from '../../../shared/level/change.ts';
import { titleOfPrefab } from '../../../shared/level/prefabs.ts';
import { openLevel } from '../../editor/open-level.ts';
import { useRefresh } from '../../editor/refresh.ts';
import { askAndDeletePrefab, countOfCopies, placeAhead, selectCopies } from '../../tools/prefab-actions.ts';
import { savePrefabToFile } from '../../tools/prefab-files.ts';
import { CommandButton } from '../../ui/command-button.tsx';
import { counted, whole } from '../../ui/figures.ts';
import { IconButton } from '../../ui/icon-button.tsx';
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
      <IconButton label={`Place ${title}`} icon={Plus} onClick={() => placeAhead(() => id)} />
      <IconButton
        label={`Select all copies of ${title}`}
        icon={SquareDashedMousePointer}
        onClick={() => selectCopies(id)}
      />
      <IconButton
        label={`Save ${title} to a file`}
        icon={FileDown}
        onClick={() => savePrefabToFile(prefab)}
      />
      <IconButton label={`Delete ${title}`} icon={Trash2} onClick={() => askAndDeletePrefab(prefab)} />
    </li>
  );
}
