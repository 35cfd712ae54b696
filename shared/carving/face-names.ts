import type { Cut } from '../solids/solid.ts';

/** A cut that a file gave no id is known by its place. */
export const keyOfCut = (cut: Cut, index: number): string => cut.id ?? `#${index + 1}`;

/** What the names of all the faces that a cut leaves begin with. */
export const prefixOfCut = (cut: Cut, index: number): string => `${keyOfCut(cut, index)}/`;

export const clipFaceName = (index: number): string => `clip-${index + 1}`;
