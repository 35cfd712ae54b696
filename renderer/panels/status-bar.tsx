import type { ReactNode } from 'react';
import { useLightStats } from '../editor/bounce-light.ts';
import { useFrameStats } from '../editor/frame-stats.ts';
import { openLevel } from '../editor/open-level.ts';
import { useRefresh } from '../editor/refresh.ts';
import { selection } from '../editor/selection.ts';
import { useTasks } from '../editor/tasks.ts';
import { useHint } from '../editor/tool-settings.ts';
import { compact, counted, whole } from '../ui/figures.ts';
import { ProblemCounts } from './problems/problem-counts.tsx';

export function StatusBar(): ReactNode {
  return (
    <footer className="status-bar">
      <Hint />
      <Progress />
      <ProblemCounts />
      <Counts />
    </footer>
  );
}

function Hint(): ReactNode {
  return <p className="clipped">{useHint().hint}</p>;
}

function Progress(): ReactNode {
  return useTasks().tasks.map(({ label, fraction, cancel }, index) => (
    <div key={index} className="task">
      <span className="clipped">{label}</span>
      <progress aria-label={label} value={fraction} />
      <button type="button" className="button" onClick={cancel}>
        Cancel
      </button>
    </div>
  ));
}

function Counts(): ReactNode {
  const solids = useRefresh(() => openLevel().document.size);
  const selected = useRefresh(() => selection().size);
  const { view, building, frameTimes } = useFrameStats();
  const light = useLightStats().stats;
  const parts = [
    building && 'Building…',
    light && (light.converged ? 'Light settled' : `Lighting ${counted(light.waiting, 'brick')}…`),
    selected > 0 && `${whole(selected)} selected`,
    counted(solids, 'solid'),
    view && counted(view.trianglesDrawn, 'triangle', compact),
    view && view.patchTriangles > 0 && `${compact(view.patchTriangles)} in patches`,
    view && `${frameTimes.at(-1)?.toFixed(1)} ms`,
  ];
  return <p className="status-counts">{parts.filter(Boolean).join(' · ')}</p>;
}
