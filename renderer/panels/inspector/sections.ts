import type { ComponentType } from 'react';
import { ClipFields } from './clip-fields.tsx';
import { DerivedCounts } from './derived-counts.tsx';
import { GroupFields } from './group-fields.tsx';
import type { Inspected } from './inspected.ts';
import { MaterialFields } from './material-fields.tsx';
import { PlacementFields } from './placement-fields.tsx';
import { SolidFields } from './solid-fields.tsx';

/** From top to bottom. A section returns null for a selection that it has nothing to say about. */
export const SECTIONS: readonly ComponentType<Inspected>[] = [
  GroupFields,
  SolidFields,
  ClipFields,
  // Sections for one sort of record go here.
  PlacementFields,
  MaterialFields,
  DerivedCounts,
];
