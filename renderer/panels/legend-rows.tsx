import type { ReactNode } from 'react';
import type { Reason } from '../../shared/view/reasons.ts';
import type { LegendEntry } from '../draw/view-modes/view-mode.ts';
import { useFrameStats } from '../editor/frame-stats.ts';
import { whole } from '../ui/figures.ts';
import { Swatch } from '../ui/swatch.tsx';

export function LegendRows({ entries }: { entries: readonly LegendEntry[] }): ReactNode {
  return (
    <ul className="legend-rows">
      {entries.map(({ label, colours, reason }) => (
        <li key={label}>
          <span className="legend-colours">
            {colours.map((colour) => (
              <Swatch key={colour} color={colour} />
            ))}
          </span>
          {label} {reason && <ReasonCount reason={reason} />}
        </li>
      ))}
    </ul>
  );
}

function ReasonCount({ reason }: { reason: Reason }): ReactNode {
  const count = useFrameStats(({ view }) => view?.reasons[reason] ?? 0);
  return <span className={`legend-count ${count === 0 ? 'faint' : ''}`}>{whole(count)}</span>;
}
