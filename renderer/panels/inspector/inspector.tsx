import type { ReactNode } from 'react';
import { fullTriangleCount } from '../../../shared/geometry/shape.ts';
import { Model } from '../../../shared/residency/model-library.ts';
import type { Solid } from '../../../shared/solids/solid.ts';
import { useFrameStats } from '../../editor/frame-stats.ts';
import { openLevel } from '../../editor/open-level.ts';
import { useRefresh } from '../../editor/refresh.ts';
import { selection } from '../../editor/selection.ts';
import { CommandButton } from '../../ui/command-button.tsx';
import { counted } from '../../ui/figures.ts';
import { Section } from '../section.tsx';
import { LevelFields } from './level-fields.tsx';
import { MaterialFields } from './material-fields.tsx';
import { SolidFields } from './solid-fields.tsx';
import './inspector.css';

/** A larger selection is not looked into, so that it costs no more to show than a small one. */
const MOST_SUMMED = 2000;

export function Inspector(): ReactNode {
  useRefresh();
  const ids = selection();
  if (ids.size === 0) return <LevelFields />;
  const solids = ids.size > MOST_SUMMED ? [] : [...ids].flatMap((id) => openLevel().document.get(id) ?? []);
  const materials = new Set(solids.map(({ material }) => material));
  return (
    <>
      {solids.length === 1 ? (
        <SolidFields key={solids[0].id} solid={solids[0]} />
      ) : (
        <Section title={`${counted(ids.size, 'solid')} selected`}>
          <div className="button-row">
            <CommandButton id="edit.duplicate" label="Duplicate" className="filled" />
            <CommandButton id="edit.delete" label="Delete" className="filled" />
          </div>
        </Section>
      )}
      <MaterialFields current={materials.size === 1 ? solids[0].material : undefined} />
      {solids.length > 0 && <DerivedCounts solids={solids} />}
    </>
  );
}

function DerivedCounts({ solids }: { solids: readonly Solid[] }): ReactNode {
  // A shape arrives from its worker after the edit, and a frame follows it.
  return <p className="section faint">{useFrameStats(() => describeShapes(solids))}</p>;
}

function describeShapes(solids: readonly Solid[]): string {
  const { document, world } = openLevel();
  let triangles = 0;
  let meshlets = 0;
  for (const { id } of solids) {
    const entry = world.drawn[document.slotOf(id) ?? -1];
    if (entry instanceof Model && !entry.resident) return '';
    if (!entry?.resident) return entry?.failure === undefined ? 'Building…' : `Not built: ${entry.failure}`;
    triangles += fullTriangleCount(entry.resident.shape);
    meshlets += entry.resident.shape.meshletCount;
  }
  return `${counted(triangles, 'triangle')}, ${counted(meshlets, 'meshlet')}`;
}
