import { ChevronRight, X } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { titleAt } from '../../../shared/level/groups/tree-keys.ts';
import { chooseCommand } from '../../commands/command-list.ts';
import { keyOf } from '../../editor/key-bindings.ts';
import { openLevel } from '../../editor/open-level.ts';
import { useRefresh } from '../../editor/refresh.ts';
import { scope, useScope } from '../../editor/scope-state.ts';
import { leaveTo } from '../../editor/scope.ts';
import { keepFocus } from '../../ui/keep-focus.ts';
import { whole } from '../../ui/figures.ts';
import { Tip } from '../../ui/tip.tsx';
import './scope-bar.css';

/** Of a longer path, the outer ones are left out. */
const MOST_CRUMBS = 3;

/** Says what has been entered, and that the rest of the level is not shown. */
export function ScopeBar(): ReactNode {
  useRefresh();
  const { path, isolated } = useScope.getState();
  const titles = ['Level', ...path.map((key) => titleAt(openLevel().document, key))];
  const isShown = (depth: number): boolean => depth === 0 || depth > path.length - MOST_CRUMBS;
  return (
    <>
      {isolated !== undefined && (
        <Tip text="The rest of the level is not shown. Click to show it." keys={keyOf('view.isolate')}>
          <button
            type="button"
            className="button view-badge"
            onMouseDown={keepFocus}
            onClick={() => chooseCommand('view.isolate')}
          >
            Isolating {whole(isolated)} <X />
          </button>
        </Tip>
      )}
      {path.length > 0 && (
        <nav className="scope-bar" aria-label="Entered">
          {titles.slice(0, -1).map(
            (title, depth) =>
              isShown(depth) && (
                <Fragment key={depth}>
                  <button
                    type="button"
                    className="button"
                    onMouseDown={keepFocus}
                    onClick={() => leaveTo(depth)}
                  >
                    <span className="clipped">{title}</span>
                  </button>
                  {!isShown(depth + 1) && '…'}
                  <ChevronRight />
                </Fragment>
              ),
          )}
          <strong className="clipped" aria-current="location">
            {titles.at(-1)}
          </strong>
          {scope().owner !== undefined && <span className="linked">Edits change every copy</span>}
          <span className="faint">Esc leaves</span>
        </nav>
      )}
    </>
  );
}
