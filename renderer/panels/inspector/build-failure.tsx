import type { ReactNode } from 'react';
import { openLevel } from '../../editor/open-level.ts';
import type { Inspected } from './inspected.ts';

export function BuildFailure({ only }: Inspected): ReactNode {
  if (!only) return null;
  const { document, world } = openLevel();
  const slots = [document.slotOf(only.id) ?? -1, ...document.partSlotsOf(only)];
  const slot = slots.find((each) => world.unbuilt.has(each));
  if (slot === undefined) return null;
  return (
    <p className="section model-status problem" role="status">
      Not built: {world.drawn[slot]!.failure}
    </p>
  );
}
