import { create } from 'zustand';
import { withCornersMoved } from '../../../shared/level/edits/brush.ts';
import { basisFromRotation, unrotate } from '../../../shared/math/rotation.ts';
import { add, ZERO, type Vec3 } from '../../../shared/math/vector.ts';
import { projectPoint, type Viewpoint } from '../../../shared/view/camera.ts';
import { useSelection } from '../../editor/selection.ts';
import { useToolSettings } from '../../editor/tool-settings.ts';
import { editGesture } from '../editing.ts';
import { disc, figure, type Mark } from '../marks.ts';
import { freeOffsetDrag } from '../move-gesture.ts';
import type { Gesture, Pointer } from '../tool.ts';
import { keyOfGrip, type Grip } from './grips.ts';

/** The keys of the grips that move together. */
export const usePickedGrips = create<{ readonly keys: ReadonlySet<string> }>(() => ({ keys: new Set() }));

export const pickGrips = (keys: Iterable<string>): void => usePickedGrips.setState({ keys: new Set(keys) });

useToolSettings.subscribe((now, before) => now.tool !== before.tool && pickGrips([]));
useSelection.subscribe(() => usePickedGrips.getState().keys.size > 0 && pickGrips([]));

export function gripMarks(view: Viewpoint, grips: readonly Grip[], offset = ZERO): Mark[] {
  const outlinesOf = (wanted: Grip['sort']): Vec3[][] =>
    grips.filter(({ sort }) => sort === wanted).map(({ outline }) => outline.map((at) => add(at, offset)));
  const middles = grips.map(({ middle }) => projectPoint(view, add(middle, offset)));
  return [
    figure(view, 'wash', 'accent', outlinesOf('face')),
    figure(view, 'bold', 'accent', outlinesOf('edge')),
    ...middles.filter(({ depth }) => depth > 0).map((at) => disc(at, 6, 'fill', 'accent')),
  ];
}

/** Moves the corners of these grips. `held` is the point under the pointer. */
export function reshapeGesture(press: Pointer, grips: readonly Grip[], held: Vec3): Gesture {
  const drag = freeOffsetDrag(press, held);
  const bySolid = Map.groupBy(grips, ({ solid }) => solid);
  const { keys } = usePickedGrips.getState();
  return editGesture<Vec3>({
    ...drag,
    label: 'Reshape',
    edit(draft, offset) {
      for (const [solid, own] of offset.some((metres) => metres !== 0) ? bySolid : []) {
        const corners = new Set(own.flatMap((grip) => grip.corners));
        draft.put(withCornersMoved(solid, corners, unrotate(basisFromRotation(solid.rotation), offset)));
      }
    },
    marks: (view, offset, pointer) => [
      ...gripMarks(view, grips, offset),
      ...drag.marks(view, offset, pointer),
    ],
    committed: (moved = ZERO) =>
      pickGrips(
        grips
          .filter(({ key }) => keys.has(key))
          .map(({ sort, middle }) => keyOfGrip(sort, add(middle, moved))),
      ),
  });
}
