import { Maximize2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { facingsOf, LAYOUT_LABELS, usePointedPane } from '../editor/panes.ts';
import { useViewSettings } from '../editor/view-settings.ts';
import { keepFocus } from '../ui/keep-focus.ts';

/** The frames and names of the four views. A click on a name shows that view alone. */
export function PaneLabels(): ReactNode {
  const layout = useViewSettings((settings) => settings.layout);
  const pointed = usePointedPane();
  if (layout !== 'four') return null;
  return (
    <div className="pane-labels">
      {facingsOf(layout).map((facing) => (
        <div key={facing} data-active={facing === pointed ? '' : undefined}>
          <button
            type="button"
            className="button"
            aria-label={`Show ${LAYOUT_LABELS[facing]} alone`}
            onMouseDown={keepFocus}
            onClick={() => useViewSettings.setState({ layout: facing })}
          >
            {LAYOUT_LABELS[facing]} <Maximize2 />
          </button>
        </div>
      ))}
    </div>
  );
}
