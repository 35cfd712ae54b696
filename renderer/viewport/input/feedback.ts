import type { Ray } from '../../../shared/math/ray.ts';
import { isImage, isMarker } from '../../../shared/solids/marker.ts';
import type { Viewpoint } from '../../../shared/view/camera.ts';
import { flightKeysText } from '../../editor/key-bindings.ts';
import { useToolSettings } from '../../editor/tool-settings.ts';
import { trailMarks } from '../../play/trail-marks.ts';
import { boxMark, dimensionMarks } from '../../tools/box-marks.ts';
import { markerMarks } from '../../tools/markers/marker-marks.ts';
import { pixelsTo, type Mark, type Pixel } from '../../tools/marks.ts';
import { cutMarks } from '../../tools/openings/held-cuts.ts';
import { resizeTool, STALK_PIXELS } from '../../tools/resize-tool.ts';
import { selected } from '../../tools/selected.ts';
import { shapelessMarks } from '../../tools/shapeless-marks.ts';
import { padHandles, padMarks } from '../../tools/terrain/pad-handles.ts';
import type { Gesture, Handle, Offer, Pointer, Tool } from '../../tools/tool.ts';
import { TOOLS } from '../../tools/tools.ts';
import { unitMarks } from '../../tools/unit-marks.ts';
import { axisGizmo, axisMarks } from '../camera/axis-gizmo.ts';
import { frozenCameraMarks } from '../camera/frozen-camera.ts';
import { planHint } from '../camera/plan-moves.ts';

/** All that the viewport shows of the tools at one moment. */
export interface Feedback {
  readonly hint: string;
  readonly cursor: string;
  readonly marks: readonly Mark[];
  /** The id of the solid to outline. */
  readonly outlined?: string;
  /** Through the pointer, while it only hovers. */
  readonly ray?: Ray;
}

const GRAB_PIXELS = 8;
const cameraHint = (): string =>
  `Right-drag looks, with ${flightKeysText()} to fly · Alt-drag orbits · Shift+right-drag pans · Wheel zooms`;
const ORBIT_OFFER: Offer = { hint: 'Drag to orbit about this point', cursor: 'all-scroll' };
const PAN_OFFER: Offer = { hint: 'Drag to pan', cursor: 'all-scroll' };

const activeTool = (): Tool => TOOLS[useToolSettings.getState().tool];
const handlesIn = (view: Viewpoint): Handle[] => [
  ...(activeTool().handles?.(view) ?? []),
  ...padHandles(view),
  ...(view.orthographic ? [] : axisGizmo(view)),
];

/** The nearest within reach. Of two as near, the later one is drawn on top, and wins. */
function handleAt(handles: readonly Handle[], pixel: Pixel): Handle | undefined {
  let nearest: Handle | undefined;
  let least = GRAB_PIXELS;
  for (const handle of handles) {
    const pixels = Math.min(...handle.marks.map((mark) => pixelsTo(mark, pixel)));
    if (pixels <= least) [nearest, least] = [handle, pixels];
  }
  return nearest;
}

export function offerAt(pointer: Pointer, handles = handlesIn(pointer.view)): Offer {
  if (pointer.alt) return pointer.view.orthographic ? PAN_OFFER : ORBIT_OFFER;
  return handleAt(handles, pointer) ?? activeTool().offer(pointer);
}

export function hoverFeedback(view: Viewpoint, pointer: Pointer | undefined): Feedback {
  const handles = handlesIn(view);
  const offer = pointer && offerAt(pointer, handles);
  const isHandle = handles.some((handle) => handle === offer);
  const handleMarks = handles.flatMap((handle) =>
    handle === offer ? handle.marks.map((mark): Mark => ({ ...mark, tone: 'plain' })) : handle.marks,
  );
  return {
    hint: offer?.hint ?? (view.orthographic ? planHint() : cameraHint()),
    cursor: offer?.cursor ?? (isHandle ? 'pointer' : 'default'),
    marks: [
      ...standingMarks(view),
      ...unitMarks(view, offer?.outlined),
      ...((!isHandle && offer?.marks) || []),
      ...handleMarks,
      ...(view.orthographic ? axisMarks(view) : []),
    ],
    outlined: offer?.outlined,
    ray: pointer?.ray,
  };
}

export function gestureFeedback(gesture: Gesture, { view, x, y }: Pointer, typed: string): Feedback {
  const typing: Mark[] = typed
    ? [{ style: 'label', tone: 'accent', at: { x, y: y + 34 }, text: `${typed}▏` }]
    : [];
  return {
    hint: gesture.hint(),
    cursor: 'grabbing',
    marks: [...standingMarks(view), ...gesture.marks(view), ...typing, ...axisMarks(view)],
  };
}

/** For a pane that the pointer is not in. */
export function marksBeside(view: Viewpoint, gesture: Gesture | undefined): readonly Mark[] {
  if (!gesture) return hoverFeedback(view, undefined).marks;
  const inWorld = gesture.marks(view).filter(({ atPointer }) => !atPointer);
  return [...standingMarks(view), ...inWorld, ...axisMarks(view)];
}

/** Those that show whatever the pointer does. */
function standingMarks(view: Viewpoint): Mark[] {
  return [
    ...frozenCameraMarks(view),
    ...trailMarks(view),
    ...shapelessMarks(view),
    ...markerMarks(view),
    ...(activeTool().marks?.(view) ?? []),
    ...cutMarks(view),
    ...padMarks(view),
    ...selectionMarks(view),
  ];
}

function selectionMarks(view: Viewpoint): Mark[] {
  const chosen = selected();
  // Seen square on, the knobs stand just where the dimensions would.
  const hasKnobs = view.orthographic && activeTool() === resizeTool;
  if (!chosen) return [];
  const { box, solids } = chosen;
  const outline = activeTool().tracesSelection ? [] : [boxMark(view, box, 'thin', 'accent')];
  // A marker's box is that of its symbol, and no size that could be changed.
  if (solids.length === 1 && isMarker(solids[0]) && !isImage(solids[0])) return outline;
  return [...outline, ...dimensionMarks(view, box, hasKnobs ? STALK_PIXELS : 0)];
}
