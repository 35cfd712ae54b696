import { Tabs } from '@base-ui/react/tabs';
import { ChevronDown } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { usePanelState, type BottomTab } from '../editor/panel-state.ts';
import { Boundary } from '../ui/boundary.tsx';
import { IconButton } from '../ui/icon-button.tsx';
import { keepFocus } from '../ui/keep-focus.ts';
import { ProblemList } from './problems/problem-list.tsx';
import { TimelinePanel } from './timeline/timeline-panel.tsx';
import { TransportBar } from './timeline/transport-bar.tsx';

interface Tab {
  readonly id: BottomTab;
  readonly title: string;
  readonly Body: ComponentType;
  /** Goes beside the tabs. */
  readonly Controls?: ComponentType;
}

const TABS: readonly Tab[] = [
  { id: 'problems', title: 'Problems', Body: ProblemList },
  { id: 'timeline', title: 'Timeline', Body: TimelinePanel, Controls: TransportBar },
];

const show = (bottomTab: BottomTab | undefined): void => usePanelState.setState({ bottomTab });

export function BottomPanel(): ReactNode {
  const tab = usePanelState((state) => state.bottomTab);
  return (
    <Tabs.Root className="panel" value={tab ?? null} onValueChange={show}>
      <div className="panel-header bottom-header">
        <Tabs.List className="tabs" aria-label="Bottom panel" activateOnFocus onMouseDown={keepFocus}>
          {TABS.map(({ id, title }) => (
            <Tabs.Tab key={id} value={id}>
              {title}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {TABS.map(({ id, Controls }) => id === tab && Controls && <Controls key={id} />)}
        <IconButton label="Collapse the panel" icon={ChevronDown} onClick={() => show(undefined)} />
      </div>
      {TABS.map(({ id, title, Body }) => (
        <Tabs.Panel key={id} value={id} className="panel-body" tabIndex={-1}>
          <Boundary name={`${title} panel`}>
            <Body />
          </Boundary>
        </Tabs.Panel>
      ))}
    </Tabs.Root>
  );
}
