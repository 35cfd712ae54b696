import type { Solid } from '../../../shared/solids/solid.ts';

/** What a section of the inspector is given. It is shown anew after every edit. */
export interface Inspected {
  /** The selection, which is never empty and may be the whole level. */
  readonly ids: ReadonlySet<string>;
  /** The record, when just one is selected. */
  readonly only: Solid | undefined;
}
