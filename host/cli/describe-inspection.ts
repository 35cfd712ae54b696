import type { Inspection } from '../../shared/inspect/inspect-level.ts';
import type { Vec3 } from '../../shared/math/vector.ts';
import type { ViewStats } from '../../shared/view/view-stats.ts';

type Row = readonly [label: string, value: string];

// Adding 0 turns the -0 of a rounded negative into 0.
const rounded = (value: number): number => Math.round(value * 1000) / 1000 + 0;
const figure = (value: number): string => rounded(value).toLocaleString('en');
const point = (position: Vec3): string => `(${position.map(rounded).join(', ')})`;

export function describeInspection(inspection: Inspection): string {
  const { largestMeshlet: largest, coverage, bounds, view } = inspection;
  const rows: Row[] = [
    ['Solids', figure(inspection.solids)],
    ['Triangles', figure(inspection.triangles)],
    ['Meshlets', figure(inspection.meshlets)],
    ['  most vertices', figure(largest.vertices)],
    ['  most triangles', figure(largest.triangles)],
    ['Coverage', `${figure(coverage.missing)} missing, ${figure(coverage.duplicate)} duplicate`],
    ['Hierarchy leaves', figure(inspection.hierarchy.leaves)],
    ['Volume', `${figure(inspection.volume)} m³`],
    ['Open edges', figure(inspection.openEdges)],
    ['Bounds', bounds ? `${point(bounds.min)} to ${point(bounds.max)}` : 'none'],
    ...(view ? viewRows(view) : []),
  ];
  const width = Math.max(...rows.map(([label]) => label.length));
  return rows.map(([label, value]) => `${label.padEnd(width)}  ${value}`.trimEnd()).join('\n');
}

function viewRows(view: ViewStats): Row[] {
  const inWords = (key: string): string => key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return [
    ['Triangles drawn', figure(view.trianglesDrawn)],
    ['Patches', figure(view.patches)],
    ['Patch triangles', figure(view.patchTriangles)],
    ['Meshlets by class', ''],
    ...Object.entries(view.reasons).map(([reason, count]): Row => [`  ${inWords(reason)}`, figure(count)]),
  ];
}
