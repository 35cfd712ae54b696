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
import { StatusBar } from '../panels/status-bar.tsx';
import { Toolbar } from '../panels/toolbar.tsx';
import { PlayHud } from '../play/play-hud.tsx';
import { Viewport } from '../viewport/viewport.tsx';
import { Boundary } from './boundary.tsx';
import { MenuBar } from './menu-bar.tsx';
import { Modals } from './modals/modals.tsx';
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
          <Group className="workspace" resizeTargetMinimumSize={{ fine: 7, coarse: 20 }}>
            <Panel defaultSize={204} minSize={150} maxSize="35" groupResizeBehavior="preserve-pixel-size">
              <PerLevel>
                <Boundary name="outliner">
                  <Outliner />
                </Boundary>
              </PerLevel>
            </Panel>
            <Separator className="splitter" aria-label="Outliner width" />
            <Panel minSize={400}>
              <Group orientation="vertical">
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
                    <Toast />
                  </main>
                </Panel>
                <UnderViewport />
              </Group>
            </Panel>
            <Separator className="splitter" aria-label="Side panel width" />
            <Panel defaultSize={308} minSize={260} maxSize="40" groupResizeBehavior="preserve-pixel-size">
              <PerLevel>
                <Boundary name="side panel">
                  <SidePanel />
                </Boundary>
              </PerLevel>
            </Panel>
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
      <Panel defaultSize={210} minSize={90} maxSize="60" groupResizeBehavior="preserve-pixel-size">
        <PerLevel>
          <Boundary name="bottom panel">
            <BottomPanel />
          </Boundary>
        </PerLevel>
      </Panel>
    </>
  );
}

/** React keeps a component's previous render too, so only unmounting frees what it held of a level. */
function PerLevel({ children }: { children: ReactNode }): ReactNode {
  return <Fragment key={useRefresh(({ levelSerial }) => levelSerial)}>{children}</Fragment>;
}
