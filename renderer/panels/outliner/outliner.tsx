import { Search } from 'lucide-react';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { isAbort } from '../../editor/notices.ts';
import { openLevel } from '../../editor/open-level.ts';
import { useRefresh } from '../../editor/refresh.ts';
import { select } from '../../editor/selection.ts';
import { runSliced } from '../../editor/tasks.ts';
import { whole } from '../../ui/figures.ts';
import { useFocusRequest } from '../../ui/use-focus-request.ts';
import { OutlinerRows } from './outliner-rows.ts';
import { RowList } from './row-list.tsx';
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
      select([rows.slice(0, 1)[0].id]);
      panel.current!.querySelector<HTMLElement>('[role=listbox]')!.focus();
    }
  }

  return (
    <section ref={panel} className="panel" aria-label="Outliner">
      <header className="panel-header">
        <h2>Outliner</h2>
        <span className="faint">{query && rows ? `${whole(count)} of ${whole(total)}` : whole(total)}</span>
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
      {rows && count === 0 && <p className="empty">{total === 0 ? 'No solids yet.' : 'No solid matches.'}</p>}
      {rows && <RowList rows={rows} />}
    </section>
  );
}

/** The last search's rows stay on show while the next is worked out. */
function useRows(query: string): OutlinerRows | undefined {
  const [rows, setRows] = useState<OutlinerRows>();
  useEffect(() => {
    const next = new OutlinerRows(openLevel().document, query);
    const control = new AbortController();
    let shown = false;
    runSliced('Searching', next.scan(), control).then(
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
  }, [query]);
  useEffect(() => rows?.dispose, [rows]);
  return rows;
}
