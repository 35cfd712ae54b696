import { CSPProvider } from '@base-ui/react/csp-provider';
import { Tooltip } from '@base-ui/react/tooltip';
import { Fragment, type ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { host } from '../editor/host.ts';
import { usePanelState } from '../editor/panel-state.ts';
import { useRefresh } from '../editor/refresh.ts';
import { BottomPanel } from '../panels/bottom-panel.tsx';
import { Outliner } from '../panels/outliner/outliner.tsx';
import { ViewportOverlay } from '../panels/overlay/viewport-overlay.tsx';
import { SidePanel } from '../panels/side-panel.tsx';
import { StartScreen } from '../panels/start/start-screen.tsx';
import { StatusBar } from '../panels/status-bar.tsx';
import { Toolbar } from '../panels/toolbar.tsx';
import { PlayHud } from '../play/play-hud.tsx';
import { Viewport } from '../viewport/viewport.tsx';
import { Boundary } from './boundary.tsx';
import { MenuBar } from './menu-bar.tsx';
import { Modals } from './modals/modals.tsx';
import { SizedPanel, storeSizes } from './sized-panel.tsx';
import { Toast } from './toast.tsx';

export function App(): ReactNode {
  return (
    <CSPProvider disableStyleElements>
      <Tooltip.Provider delay={450}>
        <div className="app">
          {host.kind === 'browser' && (
            <Boundary name="menu bar">
              <MenuBar />
            </Boundary>
          )}
          <Boundary name="toolbar">
            <Toolbar />
          </Boundary>
          <Group
            className="workspace"
            resizeTargetMinimumSize={{ fine: 7, coarse: 20 }}
            onLayoutChanged={storeSizes('offsetWidth', 'outliner', 'sidePanel')}
          >
            <SizedPanel id="outliner" minSize={150} maxSize="35">
              <PerLevel>
                <Boundary name="outliner">
                  <Outliner />
                </Boundary>
              </PerLevel>
            </SizedPanel>
            <Separator className="splitter" aria-label="Outliner width" />
            <Panel minSize={400}>
              <Group orientation="vertical" onLayoutChanged={storeSizes('offsetHeight', 'bottomPanel')}>
                <Panel minSize={200}>
                  <main className="stage">
                    <Boundary name="viewport">
                      <Viewport />
                    </Boundary>
                    <Boundary name="view menu">
                      <ViewportOverlay />
                    </Boundary>
                    <Boundary name="display of Play">
                      <PlayHud />
                    </Boundary>
                    <Boundary name="start screen">
                      <StartScreen />
                    </Boundary>
                    <Toast />
                  </main>
                </Panel>
                <UnderViewport />
              </Group>
            </Panel>
            <Separator className="splitter" aria-label="Side panel width" />
            <SizedPanel id="sidePanel" minSize={260} maxSize="40">
              <PerLevel>
                <Boundary name="side panel">
                  <SidePanel />
                </Boundary>
              </PerLevel>
            </SizedPanel>
          </Group>
          <Boundary name="status bar">
            <StatusBar />
          </Boundary>
        </div>
        <Modals />
      </Tooltip.Provider>
    </CSPProvider>
  );
}

function UnderViewport(): ReactNode {
  if (!usePanelState(({ bottomTab }) => bottomTab)) return null;
  return (
    <>
      <Separator className="splitter" aria-label="Bottom panel height" />
      <SizedPanel id="bottomPanel" minSize={90} maxSize="60">
        <PerLevel>
          <Boundary name="bottom panel">
            <BottomPanel />
          </Boundary>
        </PerLevel>
      </SizedPanel>
    </>
  );
}

/** React keeps a component's previous render too, so only unmounting frees what it held of a level. */
function PerLevel({ children }: { children: ReactNode }): ReactNode {
  return <Fragment key={useRefresh(({ levelSerial }) => levelSerial)}>{children}</Fragment>;
}
