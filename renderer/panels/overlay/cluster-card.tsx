import type { ReactNode } from 'react';
import { REASON_SWATCHES } from '../../draw/view-modes/einstein-classification.ts';
import { useHover } from '../../editor/hover.ts';
import { openLevel } from '../../editor/open-level.ts';
import { useViewSettings } from '../../editor/view-settings.ts';
import { Facts, type Fact } from '../../ui/facts.tsx';
import { distance } from '../../ui/figures.ts';
import { Swatch } from '../../ui/swatch.tsx';
import { whyClassified } from './explanations.ts';

export function ClusterCard(): ReactNode {
  const report = useHover(({ cluster }) => cluster);
  const detail = useViewSettings((settings) => settings.detail);
  if (!report) return null;
  const { solidId, cluster, level, group, faces, triangles, vertices, reason, patchState } = report;
  const facts: Fact[] = [
    faces.length === 1 ? ['Face', faces[0]] : ['Faces', String(faces.length)],
    ['Level, group', `${level}, ${group}`],
    ['Triangles', String(triangles)],
    ['Vertices', String(vertices)],
    ['Distance', distance(report.distance)],
  ];
  if (level > 0)
    facts.push(['Error', `${distance(report.errorMetres)}, ${report.errorPixels.toFixed(1)} px`]);
  if (patchState !== 'none') facts.push(['Patch', patchState]);
  return (
    <section className="card cluster-card" aria-label="Cluster under the pointer">
      <header>
        <h3>
          {level === 0 ? 'Meshlet' : 'Cluster'} {cluster}
        </h3>
        <span className="faint clipped">{openLevel().document.get(solidId)?.name || solidId}</span>
      </header>
      <Facts facts={facts} />
      <footer>
        <h3>
          <Swatch color={REASON_SWATCHES[reason].colour} /> {REASON_SWATCHES[reason].label}
        </h3>
        <p className="faint">{whyClassified(report, detail)}</p>
      </footer>
    </section>
  );
}
