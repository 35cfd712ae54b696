import { checksSettled, useChecks } from '../editor/level-checks.ts';
import { usePanelState } from '../editor/panel-state.ts';
import { showProblem } from '../editor/problem-actions.ts';
import type { Command, MenuPlace } from './command.ts';

const PLACE: MenuPlace = { menu: 'View', submenu: 'Panels', section: 'panels' };

const isShown = (): boolean => usePanelState.getState().bottomTab === 'problems';

let lastShown = -1;

export const CHECK_COMMANDS: readonly Command[] = [
  {
    id: 'view.problems',
    title: 'Show Problems',
    keys: ['Shift+F8'],
    place: PLACE,
    checked: isShown,
    run: () => usePanelState.setState({ bottomTab: isShown() ? undefined : 'problems' }),
  },
  {
    id: 'checks.next',
    title: 'Go to Next Problem',
    keys: ['F8'],
    place: PLACE,
    async run() {
      usePanelState.setState({ bottomTab: 'problems' });
      await checksSettled();
      const { problems = [] } = useChecks.getState();
      if (problems.length > 0) showProblem(problems[(lastShown = (lastShown + 1) % problems.length)]);
    },
  },
];
