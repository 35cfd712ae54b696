import { Search } from 'lucide-react';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { isAbort } from '../../editor/notices.ts';
import { openLevel } from '../../editor/open-level.ts';
import { useRefresh } from '../../editor/refresh.ts';
import { nextTask, runSliced } from '../../editor/tasks.ts';
import { counted } from '../../ui/figures.ts';
import { useFocusRequest } from '../../ui/use-focus-request.ts';
import { OutlinerRows } from './outliner-rows.ts';
import { selectRows } from './row-selection.ts';
import { RowTree } from './row-tree.tsx';
import './outliner.css';

export function Outliner(): ReactNode {
  const [query, setQuery] = useState('');
  const rows = useRows(query);
  const search = useFocusRequest('search');
  const panel = useRef<HTMLElement>(null);
  const total = useRefresh(() => openLevel().document.size);
  const count = useRefresh(() => rows?.count ?? 0);

  function leaveSearch(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key === 'Escape') {
      setQuery('');
      event.currentTarget.blur();
    } else if ((event.key === 'ArrowDown' || event.key === 'Enter') && rows?.count) {
      event.preventDefault();
      selectRows([rows.firstFound()!.key]);
      panel.current!.querySelector<HTMLElement>('[role=tree]')!.focus();
    }
  }

  return (
    <section ref={panel} className="panel" aria-label="Outliner">
      <header className="panel-header">
        <h2>Outliner</h2>
        <span className="faint">{query && rows ? counted(count, 'row') : counted(total, 'solid')}</span>
      </header>
      <label className="input outliner-search">
        <Search />
        <input
          ref={search}
          role="searchbox"
          aria-label="Search solids"
          placeholder="Search"
          spellCheck={false}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
          onKeyDown={leaveSearch}
        />
      </label>
      {rows && count === 0 && (
        <p className="empty">
          {query.trim() ? 'Nothing matches.' : 'No solids yet. What you draw is listed here.'}
        </p>
      )}
      {rows && <RowTree rows={rows} />}
    </section>
  );
}

/** The last search's rows stay on show while the next is worked out. */
function useRows(query: string): OutlinerRows | undefined {
  const [rows, setRows] = useState<OutlinerRows>();
  const [opened] = useState(() => new Set<string>());
  useEffect(() => {
    const next = new OutlinerRows(openLevel().document, query, opened);
    const control = new AbortController();
    let shown = false;
    // Not at once, which would hold up the first frame of a level.
    nextTask()
      .then(() => runSliced('Searching', next.scan(), control))
      .then(
        () => {
          shown = !control.signal.aborted;
          if (shown) setRows(next);
        },
        (error: unknown) => {
          if (!isAbort(error)) throw error;
        },
      );
    return () => {
      control.abort();
      if (!shown) next.dispose();
    };
  }, [query, opened]);
  useEffect(() => rows?.dispose, [rows]);
  return rows;
}
