import type { ReactNode } from 'react';
import { useLightStats } from '../../editor/bounce-light.ts';
import { whole } from '../../ui/figures.ts';

export function ProbeNote(): ReactNode {
  const { stats } = useLightStats();
  if (!stats) return null;
  const used = Object.values(stats.bricks).reduce((sum, count) => sum + count, 0);
  return (
    <footer>
      <h3>
        {whole(used)} of {whole(stats.pool)} slots in use
      </h3>
      <p className="faint">
        Last change: {whole(stats.refined)} made, {whole(stats.coarsened)} merged
      </p>
    </footer>
  );
}
