import { useState, type ReactNode } from 'react';
import { Panel, type LayoutChangedMeta, type PanelProps } from 'react-resizable-panels';
import { PANEL_SIZES } from '../editor/workspace.ts';

type PanelName = keyof typeof PANEL_SIZES;

/** A panel that opens at the size it was last given, and keeps it as the window is resized. */
export function SizedPanel({ id, ...props }: PanelProps & { id: PanelName }): ReactNode {
  const [pixels] = useState(PANEL_SIZES[id].get);
  return <Panel id={id} defaultSize={pixels} groupResizeBehavior="preserve-pixel-size" {...props} />;
}

/** A group's `onLayoutChanged`. What a small window squeezes is not the user's choice, and is not stored. */
export const storeSizes =
  (side: 'offsetWidth' | 'offsetHeight', ...panels: PanelName[]) =>
  (_layout: unknown, { isUserInteraction }: LayoutChangedMeta): void => {
    if (!isUserInteraction) return;
    // Once React has laid the panels out.
    requestAnimationFrame(() => {
      for (const id of panels) {
        const pixels = document.getElementById(id)?.[side];
        if (pixels && pixels !== PANEL_SIZES[id].get()) PANEL_SIZES[id].set(pixels);
      }
    });
  };
