import { CircleCheck, ListChecks } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { chooseCommand } from '../../commands/command-list.ts';
import { useChecks } from '../../editor/level-checks.ts';
import { usePanelState } from '../../editor/panel-state.ts';
import { keepFocus } from '../../ui/keep-focus.ts';
import { counted } from '../../ui/figures.ts';
import { SEVERITIES } from './severities.ts';
import './problems.css';

const WITHOUT_RESULTS = {
  off: 'Check level',
  due: 'Checking…',
  running: 'Checking…',
  done: '',
  failed: 'Checks failed',
};

/** In the status bar, where it opens and closes the panel. */
export function ProblemCounts(): ReactNode {
  const { status, problems } = useChecks();
  const isOpen = usePanelState(({ bottomTab }) => bottomTab === 'problems');
  const groups = useMemo(() => [...Map.groupBy(problems ?? [], ({ severity }) => severity)], [problems]);
  const hasResults = problems !== undefined && status !== 'off';
  return (
    <button
      type="button"
      className="problem-counts"
      aria-expanded={isOpen}
      onMouseDown={keepFocus}
      onClick={() => chooseCommand('view.problems')}
    >
      {hasResults && groups.length > 0 ? (
        groups.map(([severity, { length }]) => {
          const { Icon, noun } = SEVERITIES[severity];
          return (
            <span key={severity}>
              <Icon className={severity} /> {counted(length, noun)}{' '}
            </span>
          );
        })
      ) : (
        <span>
          {hasResults ? <CircleCheck /> : <ListChecks />}{' '}
          {hasResults ? 'No problems' : WITHOUT_RESULTS[status]}
        </span>
      )}
    </button>
  );
}
