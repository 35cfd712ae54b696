import { Tabs } from '@base-ui/react/tabs';
import type { ReactNode } from 'react';
import { usePanelState, type SideTab } from '../editor/panel-state.ts';
import { Boundary } from '../ui/boundary.tsx';
import { keepFocus } from '../ui/keep-focus.ts';
import { Diagnostics } from './diagnostics/diagnostics.tsx';
import { HistoryPanel } from './history/history-panel.tsx';
import { Inspector } from './inspector/inspector.tsx';
import { PrefabList } from './prefabs/prefab-list.tsx';

export function SidePanel(): ReactNode {
  const tab = usePanelState((state) => state.tab);
  return (
    <Tabs.Root
      className="panel"
      value={tab}
      onValueChange={(chosen: SideTab) => usePanelState.setState({ tab: chosen })}
    >
      <Tabs.List
        className="panel-header tabs"
        aria-label="Side panel"
        activateOnFocus
        onMouseDown={keepFocus}
      >
        <Tabs.Tab value="inspector">Inspector</Tabs.Tab>
        <Tabs.Tab value="prefabs">Prefabs</Tabs.Tab>
        <Tabs.Tab value="diagnostics">Diagnostics</Tabs.Tab>
        <Tabs.Tab value="history">History</Tabs.Tab>
      </Tabs.List>
      <Tabs.Panel value="inspector" className="panel-body" tabIndex={-1}>
        <Boundary name="inspector">
          <Inspector />
        </Boundary>
      </Tabs.Panel>
      <Tabs.Panel value="prefabs" className="panel-body" tabIndex={-1}>
        <Boundary name="list of prefabs">
          <PrefabList />
        </Boundary>
      </Tabs.Panel>
      <Tabs.Panel value="diagnostics" className="panel-body" tabIndex={-1}>
        <Boundary name="diagnostics panel">
          <Diagnostics />
        </Boundary>
      </Tabs.Panel>
      <Tabs.Panel value="history" className="panel-body" tabIndex={-1}>
        <Boundary name="history panel">
          <HistoryPanel />
        </Boundary>
      </Tabs.Panel>
    </Tabs.Root>
  );
}
