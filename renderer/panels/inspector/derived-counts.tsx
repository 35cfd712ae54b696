import type { ReactNode } from 'react';
import { fullTriangleCount } from '../../../shared/geometry/shape.ts';
import { Model } from '../../../shared/residency/model-library.ts';
import { useFrameStats } from '../../editor/frame-stats.ts';
import { openLevel } from '../../editor/open-level.ts';
import { counted } from '../../ui/figures.ts';
import type { Inspected } from './inspected.ts';

/** A larger selection is not looked into, so that it costs no more to show than a small one. */
const MOST_SUMMED = 2000;

export function DerivedCounts({ ids }: Inspected): ReactNode {
  // A shape arrives from its worker after the edit, and a frame follows it.
  const text = useFrameStats(() => (ids.size > MOST_SUMMED ? '' : describeShapes(ids)));
  return text && <p className="section faint">{text}</p>;
}

function describeShapes(ids: ReadonlySet<string>): string {
  const { document, world } = openLevel();
  let triangles = 0;
  let meshlets = 0;
  for (const id of ids) {
    const entry = world.drawn[document.slotOf(id) ?? -1];
    if (entry instanceof Model && !entry.resident) return '';
    if (!entry?.resident) return entry?.failure === undefined ? 'Building…' : `Not built: ${entry.failure}`;
    triangles += fullTriangleCount(entry.resident.shape);
    meshlets += entry.resident.shape.meshletCount;
  }
  return `${counted(triangles, 'triangle')}, ${counted(meshlets, 'meshlet')}`;
}
