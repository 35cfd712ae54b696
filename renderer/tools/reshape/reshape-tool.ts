import { projectPoint, type Viewpoint } from '../../../shared/view/camera.ts';
import { openLevel } from '../../editor/open-level.ts';
import { isFacing } from '../body-marks.ts';
import { disc, figure, pixelsBetween, type Mark, type Pixel } from '../marks.ts';
import { selectedUnder, selectOffer } from '../offers.ts';
import { selected } from '../selected.ts';
import type { Offer, Pointer, Tool } from '../tool.ts';
import { gripsOf, type Grip } from './grips.ts';
import { gripMarks, pickGrips, reshapeGesture, usePickedGrips } from './reshape-gesture.ts';

/** More than these could not be told apart, and would slow every motion of the pointer. */
const MOST_SOLIDS = 50;
const MOST_GRIPS = 2500;
const GRAB_PIXELS = 10;
/** Grips that are this close in the picture cannot be told apart, so they move together. */
const SAME_PIXELS = 0.25;
/** Corners come first: of two sorts in one place, the earlier is taken. */
const LOOKS = {
  corner: { radius: 4.5, tone: 'plain' },
  edge: { radius: 3.5, tone: 'y' },
  face: { radius: 3.5, tone: 'z' },
} as const;
const SORTS = Object.keys(LOOKS) as Grip['sort'][];

interface Shown {
  readonly grip: Grip;
  readonly at: Pixel;
  readonly isNear: boolean;
}

/** Nothing, if there are too many. */
function selectedGrips(): Grip[] | undefined {
  const solids = selected()?.solids ?? [];
  if (solids.length > MOST_SOLIDS) return undefined;
  const grips: Grip[] = [];
  for (const solid of solids) if (grips.push(...gripsOf(solid)) > MOST_GRIPS) return undefined;
  return grips;
}

const shownIn = (view: Viewpoint, grips: readonly Grip[]): Shown[] =>
  grips
    .map((grip) => ({
      grip,
      at: projectPoint(view, grip.middle),
      isNear: grip.sides.some(isFacing(grip.solid, view.eye)),
    }))
    .filter(({ at }) => at.depth > 0);

export const reshapeTool: Tool = {
  tracesSelection: true,
  offer(pointer) {
    const grips = selectedGrips();
    const under = gripsUnder(pointer, grips ?? []);
    if (grips && under.length > 0) return gripOffer(pointer, under, grips);
    const offer = selectOffer(pointer);
    if (!grips) return { ...offer, hint: 'Too many corners to show: select fewer solids' };
    if (grips.length === 0) return { ...offer, hint: 'Select a convex solid to reshape' };
    const hint = 'Drag a corner, an edge or a face by its dot · Ctrl-click picks several';
    // A click that just misses a dot must not lose the selection.
    return !pointer.control && selectedUnder(pointer)
      ? { hint, click: () => pickGrips([]) }
      : { ...offer, hint };
  },
  marks(view) {
    const grips = selectedGrips() ?? [];
    const edges = grips.filter(({ sort }) => sort === 'edge').map(({ outline }) => outline);
    const wires = figure(view, 'thin', 'plain', edges);
    if (openLevel().history.open) return [wires];
    const { keys } = usePickedGrips.getState();
    const picked = grips.filter(({ key }) => keys.has(key));
    return [wires, ...dotMarks(shownIn(view, grips)), ...gripMarks(view, picked)];
  },
};

/** One mark for each sort. Those on the far side are smaller. */
const dotMarks = (shown: readonly Shown[]): Mark[] =>
  SORTS.toReversed().map((sort) => {
    const { radius, tone } = LOOKS[sort];
    const paths = shown
      .filter(({ grip }) => grip.sort === sort)
      .flatMap(({ at, isNear }) => disc(at, isNear ? radius : radius - 1.5, 'fill', tone).paths);
    return { style: 'fill', tone, paths };
  });

/** The nearest to the pointer, and any of its sort that it hides. */
function gripsUnder(pointer: Pointer, grips: readonly Grip[]): Grip[] {
  const near = shownIn(pointer.view, grips).filter(({ at }) => pixelsBetween(at, pointer) <= GRAB_PIXELS);
  const cost = ({ grip, at, isNear }: Shown): number =>
    pixelsBetween(at, pointer) + SORTS.indexOf(grip.sort) + (isNear ? 0 : SORTS.length);
  const [best] = near.sort((a, b) => cost(a) - cost(b));
  const isWithBest = ({ grip, at }: Shown): boolean =>
    grip.sort === best.grip.sort && pixelsBetween(at, best.at) < SAME_PIXELS;
  // Seen square on, the far face hides behind the near one, and moving both would only move the solid.
  return near
    .filter((each) => isWithBest(each) && (each.grip.sort !== 'face' || each.grip.key === best.grip.key))
    .map(({ grip }) => grip);
}

function gripOffer(pointer: Pointer, under: readonly Grip[], all: readonly Grip[]): Offer {
  const { keys } = usePickedGrips.getState();
  const [{ sort, key, middle }] = under;
  const own = under.map((grip) => grip.key);
  const together = new Set(pointer.control || keys.has(key) ? [...keys, ...own] : own);
  const toggled = keys.has(key) ? [...keys].filter((each) => !own.includes(each)) : together;
  return {
    hint: `Drag to move this ${sort} · Ctrl-click picks several`,
    cursor: 'move',
    marks: gripMarks(pointer.view, under),
    click: () => pickGrips(pointer.control ? toggled : own),
    drag: (press) =>
      reshapeGesture(
        press,
        all.filter((grip) => together.has(grip.key)),
        middle,
      ),
  };
}
