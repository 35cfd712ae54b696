import { ChevronRight } from 'lucide-react';
import { memo, useMemo, useState, type ReactNode } from 'react';
import type { Vec3 } from '../../../shared/math/vector.ts';
import type { ResidentShape } from '../../../shared/residency/resident-shape.ts';
import type { Solid } from '../../../shared/solids/solid.ts';
import { clusterHierarchy, LEVEL_COLOURS } from '../../draw/view-modes/cluster-hierarchy.ts';
import { useFrameStats } from '../../editor/frame-stats.ts';
import { openLevel } from '../../editor/open-level.ts';
import { useRefresh } from '../../editor/refresh.ts';
import { selection } from '../../editor/selection.ts';
import { useViewSettings } from '../../editor/view-settings.ts';
import { counted, distance, measure, whole } from '../../ui/figures.ts';
import { Swatch } from '../../ui/swatch.tsx';
import { Section } from '../section.tsx';
import { clustersByLevel, summarise } from './hierarchy-summary.ts';

/** A model has thousands of clusters, so a branch lists them a page at a time. */
const PAGE = 50;

export function SelectionHierarchy(): ReactNode {
  const solid = useRefresh(() => openLevel().document.get(selection().values().next().value ?? ''));
  const resident = useFrameStats(
    () => solid && openLevel().world.shapeAt(openLevel().document.slotOf(solid.id) ?? -1),
  );
  return (
    <Section title="Hierarchy" note={solid && (solid.name || solid.id)}>
      {solid && resident ? (
        <Tree solid={solid} resident={resident} />
      ) : (
        <p className="faint">Select a solid to see its clusters.</p>
      )}
    </Section>
  );
}

const Tree = memo(function Tree({ solid, resident }: { solid: Solid; resident: ResidentShape }): ReactNode {
  const levels = useMemo(() => clustersByLevel(resident.shape), [resident]);
  const placed = { resident, halfSize: openLevel().world.boxOf(solid).halfSize };
  return (
    <>
      {levels.length > 1 ? (
        <LevelSlider top={levels.length - 1} />
      ) : (
        <p className="faint">Too simple for parents: its meshlets are always drawn.</p>
      )}
      <div className="tree">
        <div className="tree-row faint" aria-hidden>
          <span />
          <span>Triangles</span>
          <span>Error</span>
        </div>
        {levels
          .map((clusters, level) => (
            <Branch key={level} {...placed} clusters={clusters} depth={0}>
              <Swatch color={LEVEL_COLOURS[Math.min(level, LEVEL_COLOURS.length - 1)]} /> Level {level}
            </Branch>
          ))
          .reverse()}
      </div>
    </>
  );
});

function LevelSlider({ top }: { top: number }): ReactNode {
  const forced = useViewSettings(({ mode, forcedLevel }) =>
    mode === clusterHierarchy.id ? forcedLevel : undefined,
  );
  const value = Math.min(forced ?? -1, top);
  const text = value < 0 ? 'Auto' : `Level ${value}`;
  const force = (level: number): void =>
    useViewSettings.setState({ mode: clusterHierarchy.id, forcedLevel: level < 0 ? undefined : level });
  return (
    <label className="level-slider">
      Force
      <input
        type="range"
        aria-label="Forced level"
        aria-valuetext={text}
        min={-1}
        max={top}
        value={value}
        onChange={(event) => force(event.target.valueAsNumber)}
      />
      <span>{text}</span>
    </label>
  );
}

interface BranchProps {
  readonly resident: ResidentShape;
  readonly halfSize: Vec3;
  readonly clusters: readonly number[];
  /** A level, then a group, then a cluster. */
  readonly depth: number;
  readonly children: ReactNode;
}

function Branch({ children, ...branch }: BranchProps): ReactNode {
  const { resident, halfSize, clusters, depth } = branch;
  const [listed, setListed] = useState(0);
  const { triangles, size, error } = summarise(resident, halfSize, clusters);
  const isCluster = depth === 2;
  const parts =
    listed === 0 || isCluster
      ? []
      : [
          ...Map.groupBy(clusters, (cluster) =>
            depth === 0 ? resident.shape.clusters.group[cluster] : cluster,
          ),
        ];
  return (
    <>
      <button
        type="button"
        className="tree-row"
        aria-expanded={listed > 0}
        onClick={() => setListed(listed > 0 ? 0 : PAGE)}
      >
        <span>
          <ChevronRight />
          {children}
        </span>
        <span>{whole(triangles)}</span>
        <span>{error === 0 ? '0' : distance(error)}</span>
      </button>
      {listed > 0 && (
        <div className="tree-children">
          <p className="faint">
            {!isCluster && `${counted(clusters.length, 'cluster')} in `}
            {size.map(measure).join(' × ')} m
          </p>
          {parts.slice(0, listed).map(([number, members]) => (
            <Branch key={number} {...branch} clusters={members} depth={depth + 1}>
              {depth === 0 ? 'Group' : 'Cluster'} {number}
            </Branch>
          ))}
          {parts.length > listed && (
            <button type="button" className="button" onClick={() => setListed(listed + PAGE)}>
              {whole(parts.length - listed)} more…
            </button>
          )}
        </div>
      )}
    </>
  );
}
