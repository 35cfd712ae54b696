import { ChevronDown, ChevronRight } from 'lucide-react';
import { useId, useMemo, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Problem } from '../../../shared/checks/check.ts';
import { attempt } from '../../editor/failure.ts';
import { useChecks } from '../../editor/level-checks.ts';
import { fixProblems, showProblem } from '../../editor/problem-actions.ts';
import { keepFocus } from '../../ui/keep-focus.ts';
import { whole } from '../../ui/figures.ts';
import { ROW_PIXELS, useRowWindow } from '../use-row-window.ts';
import { SEVERITIES } from './severities.ts';

/** A check with more problems than this starts as one row. */
const MOST_UNFOLDED = 8;

/** A check's heading, which has `isOpen`, or one of its problems. */
interface Row {
  readonly problems: readonly Problem[];
  readonly isOpen?: boolean;
}

const fix = ({ problems }: Row): void => void attempt(() => fixProblems(problems));

export function ProblemList(): ReactNode {
  const { status, problems, titles, failure } = useChecks();
  const [opened, setOpened] = useState<Readonly<Record<string, boolean>>>({});
  const [chosen, setChosen] = useState(-1);
  const rows = useMemo(
    () =>
      [...Map.groupBy(problems ?? [], ({ check }) => check)].flatMap(([check, own]): Row[] => {
        const isOpen = opened[check] ?? own.length <= MOST_UNFOLDED;
        return [
          { problems: own, isOpen },
          ...(isOpen ? own.map((problem) => ({ problems: [problem] })) : []),
        ];
      }),
    [problems, opened],
  );
  const { scroller, contentPixels, first, end, topPixels, onScroll, reveal, stepTo } = useRowWindow(
    rows.length,
  );
  const listId = useId();
  const active = Math.min(chosen, rows.length - 1);

  const fold = (row: Row, isOpen: boolean): void => setOpened({ ...opened, [row.problems[0].check]: isOpen });

  function choose(at: number): void {
    setChosen(at);
    if (rows[at].isOpen === undefined) showProblem(rows[at].problems[0]);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const target = stepTo(event.key, active);
    const row = rows[active] as Row | undefined;
    if (target !== undefined) {
      choose(target);
      reveal(target);
    } else if (row && event.key === 'Enter') fix(row);
    else if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
    else if (row?.isOpen !== undefined) fold(row, event.key === 'ArrowRight');
    event.preventDefault();
  }

  const notice =
    status === 'failed'
      ? `The checks failed: ${failure}`
      : problems
        ? 'No problems. The level is checked again after each edit.'
        : 'Checking…';
  return (
    <>
      {rows.length === 0 && <p className="problem-notice faint">{notice}</p>}
      <div
        ref={scroller}
        className="row-window problem-list"
        role="tree"
        aria-label="Problems"
        aria-busy={status === 'due' || status === 'running'}
        aria-activedescendant={active >= first && active < end ? `${listId}-${active}` : undefined}
        tabIndex={0}
        onScroll={onScroll}
        onKeyDown={onKeyDown}
      >
        <div style={{ height: contentPixels }}>
          <div style={{ top: topPixels }}>
            {rows.slice(first, end).map((row, offset) => (
              <div
                key={first + offset}
                id={`${listId}-${first + offset}`}
                className="problem-row"
                style={{ height: ROW_PIXELS }}
                role="treeitem"
                aria-level={row.isOpen === undefined ? 2 : 1}
                aria-expanded={row.isOpen}
                aria-selected={first + offset === active}
                onClick={() => {
                  choose(first + offset);
                  if (row.isOpen !== undefined) fold(row, !row.isOpen);
                }}
              >
                <RowContents row={row} title={titles[row.problems[0].check]} />
              </div>
            ))}
          </div>
        </div>
      </div>
    </>
  );
}

function RowContents({ row, title }: { row: Row; title: string }): ReactNode {
  const { problems, isOpen } = row;
  const [{ severity, message, fix: own }] = problems;
  const { Icon, noun } = SEVERITIES[severity];
  const fixable = problems.filter((problem) => problem.fix).length;
  const label = isOpen === undefined ? own?.label : fixable > 1 && `Fix all ${whole(fixable)}`;
  return (
    <>
      {isOpen === undefined ? (
        <span className="clipped" title={message}>
          {message}
        </span>
      ) : (
        <>
          {isOpen ? <ChevronDown /> : <ChevronRight />}
          <Icon className={severity} role="img" aria-label={noun} />
          <span className="clipped">
            {title} <span className="faint">{whole(problems.length)}</span>
          </span>
        </>
      )}
      {label && (
        <button
          type="button"
          tabIndex={-1}
          onMouseDown={keepFocus}
          onClick={(event) => {
            event.stopPropagation();
            fix(row);
          }}
        >
          {label}
        </button>
      )}
    </>
  );
}
