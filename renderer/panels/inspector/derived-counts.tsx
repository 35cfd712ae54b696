import type { ReactNode } from 'react';
import { fullTriangleCount } from '../../../shared/geometry/shape.ts';
import { Model } from '../../../shared/residency/model-library.ts';
import type { Solid } from '../../../shared/solids/solid.ts';
import { useFrameStats } from '../../editor/frame-stats.ts';
import { openLevel } from '../../editor/open-level.ts';
import { recordsOf } from '../../editor/selected-values.ts';
import { counted } from '../../ui/figures.ts';
import type { Inspected } from './inspected.ts';

/** A larger selection is not looked into, so that it costs no more to show than a small one. */
const MOST_SUMMED = 2000;

export function DerivedCounts({ ids }: Inspected): ReactNode {
  // A shape arrives from its worker after the edit, and a frame follows it.
  const text = useFrameStats(() => (ids.size > MOST_SUMMED ? '' : describeShapes(recordsOf(ids))));
  return text && <p className="section faint">{text}</p>;
}

function describeShapes(records: readonly Solid[]): string {
  const { document, world } = openLevel();
  let triangles = 0;
  let meshlets = 0;
  for (const slot of records.flatMap((record) => [
    document.slotOf(record.id),
    ...document.partSlotsOf(record),
  ])) {
    const entry = world.drawn[slot ?? -1];
    // Markers, cuts and placements have no shape of their own.
    if (!entry) continue;
    if (entry instanceof Model && !entry.resident) return '';
    if (!entry.resident) return entry.failure === undefined ? 'Building…' : 'Not built';
    triangles += fullTriangleCount(entry.resident.shape);
    meshlets += entry.resident.shape.meshletCount;
  }
  return meshlets === 0 ? '' : `${counted(triangles, 'triangle')}, ${counted(meshlets, 'meshlet')}`;
}
