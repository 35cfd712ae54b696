import type { ComponentType } from 'react';
import { BuildFailure } from './build-failure.tsx';
import { ClipFields } from './clip-fields.tsx';
import { CutList } from './cut-list.tsx';
import { DerivedCounts } from './derived-counts.tsx';
import { FormFields } from './form-fields.tsx';
import { GroupFields } from './group-fields.tsx';
import { IdentityFields } from './identity-fields.tsx';
import type { Inspected } from './inspected.ts';
import { MaterialFields } from './material-fields.tsx';
import { ModelFields } from './model-fields.tsx';
import { SelectionProperties } from './properties-editor.tsx';
import { PlacementFields } from './placement-fields.tsx';
import { TerrainFields } from './terrain/terrain-fields.tsx';

/** From top to bottom. A section returns null for a selection that it has nothing to say about. */
export const SECTIONS: readonly ComponentType<Inspected>[] = [
  GroupFields,
  IdentityFields,
  BuildFailure,
  ModelFields,
  FormFields,
  ClipFields,
  CutList,
  // Sections for one sort of record go here.
  TerrainFields,
  PlacementFields,
  MaterialFields,
  SelectionProperties,
  DerivedCounts,
];
