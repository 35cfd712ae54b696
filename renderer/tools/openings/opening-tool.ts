import type { Draft } from '../../../shared/level/draft.ts';
import { addCut, isCarvable } from '../../../shared/level/edits/cuts.ts';
import { EditRefused } from '../../../shared/level/edits/limits.ts';
import {
  formOfOpening,
  outlineOfOpening,
  type OpeningShape,
} from '../../../shared/level/edits/opening-shapes.ts';
import { tidy } from '../../../shared/level/edits/tidy.ts';
import { basisFromRotation, unrotate, type Basis } from '../../../shared/math/rotation.ts';
import { add, scale, type Vec3 } from '../../../shared/math/vector.ts';
import type { Solid } from '../../../shared/solids/solid.ts';
import type { Viewpoint } from '../../../shared/view/camera.ts';
import { editGesture, editOnce, typedLengths } from '../editing.ts';
import { snapLength, stepMetres } from '../grid.ts';
import { Magnet } from '../magnet.ts';
import { figure, readout, type Mark } from '../marks.ts';
import { selectionOffer, selectOffer } from '../offers.ts';
import { slideOnPlane } from '../slide.ts';
import type { Gesture, Offer, Pointer, Tool } from '../tool.ts';
import { isCuttable } from './cuttable.ts';
import { faceBeside, isFromAbove } from './from-above.ts';
import { heldCutUnder } from './held-cuts.ts';
import { useOpeningPreset, type OpeningPreset, type OpeningSort } from './presets.ts';
import {
  boxThrough,
  fitAlong,
  floorOf,
  layersOf,
  outOfWall,
  wallAt,
  type Layer,
  type Rectangle,
  type Wall,
} from './wall.ts';

const LABELS: Readonly<Record<OpeningSort, string>> = { door: 'Cut Door', window: 'Cut Window' };
/** The wall's layers are first found this far above and below the pointer, as the floor is not yet known. */
const PROBE_METRES = 0.3;

/** What a press would cut, and where. */
interface Site {
  readonly sort: OpeningSort;
  readonly preset: OpeningPreset;
  readonly wall: Wall;
  readonly floor: number;
  readonly rectangle: Rectangle;
}

export const openingTool = (sort: OpeningSort): Tool => ({
  offer(pointer): Offer {
    const held = heldCutUnder(pointer);
    if (held) return selectionOffer(pointer, held);
    const { view } = pointer;
    const hit = (pointer.hit && isFromAbove(view) && faceBeside(view, pointer.hit)) || pointer.hit;
    const wall = hit && isCuttable(hit.solid) ? wallAt(hit) : undefined;
    if (!wall || (sort === 'door' && !wall.isUpright)) {
      return { ...selectOffer(pointer), hint: obstacleOf(hit?.solid) ?? `Point at a wall to cut a ${sort}` };
    }
    const site = siteOn(wall, sort);
    return {
      hint: `Click to cut this ${sort} · Drag to draw ${wall.isUpright ? 'one of any size' : 'a stairwell or a skylight'}`,
      cursor: 'crosshair',
      marks: marksOf(view, site, site.rectangle, pointer),
      click: () => editOnce(LABELS[sort], (draft) => cutOpening(draft, site, site.rectangle)),
      drag: (press) => openingGesture(press, site),
    };
  },
});

function obstacleOf(solid: Solid | undefined): string | undefined {
  if (!solid || isCuttable(solid)) return undefined;
  if (solid.locked) return 'Locked';
  const isPart = isCarvable(solid) && solid.owner !== undefined;
  return isPart ? 'Double-click to enter the prefab, and then cut it' : 'This cannot be cut';
}

function siteOn(wall: Wall, sort: OpeningSort): Site {
  const preset = useOpeningPreset.getState()[sort];
  const { width, height, sill } = preset;
  const [x, y] = wall.point;
  const wanted = fitAlong(wall, [], snapLength(x - width / 2), width);
  const layers = layersOf(wall, {
    left: wanted,
    right: wanted + width,
    bottom: y - PROBE_METRES,
    top: y + PROBE_METRES,
  });
  const left = fitAlong(wall, layers, wanted, width);
  const floor = floorOf(wall, layers, left + width / 2);
  const bottom = wall.isUpright ? floor + sill : snapLength(y - height / 2);
  return {
    sort,
    preset,
    wall,
    floor,
    rectangle: { left, right: left + width, bottom, top: bottom + height },
  };
}

/** A door reaches down to the floor wherever the drag began. From above, a drag gives only the width. */
function openingGesture(press: Pointer, site: Site): Gesture {
  const { sort, wall, floor } = site;
  const slide = slideOnPlane(press, outOfWall(wall, wall.point), wall.basis[2]);
  const keepsHeight = wall.isUpright && isFromAbove(press.view);
  const magnet = new Magnet(wall);
  /** On the grid, or at a face or corner near by. */
  function snapped(view: Viewpoint, point: Vec3): number[] {
    magnet.aim(view, outOfWall(wall, point));
    return ([0, 1] as const).map((axis) => {
      const pull = magnet.pull({ min: point, max: point }, axis);
      return pull === undefined ? snapLength(point[axis]) : tidy(point[axis] + pull);
    });
  }
  const [x, firstY] = snapped(press.view, wall.point);
  const y = keepsHeight ? site.rectangle.bottom : firstY;
  return editGesture({
    label: LABELS[sort],
    hint: 'Type 1.2 x 2 and Enter for an exact width and height',
    read(pointer, typed): Rectangle | undefined {
      const end = add(wall.point, unrotate(wall.basis, slide(pointer)));
      const sizes = typedLengths(typed, [0, 1]);
      const [endX, endY] = snapped(pointer.view, end);
      if (sizes.size > 0) magnet.release();
      const [across, up] = [tidy(endX - x), keepsHeight ? 0 : tidy(endY - y)];
      if (sizes.size === 0 && across === 0 && up === 0) return undefined;
      const drawnHeight = sort === 'door' ? snapLength(Math.max(end[1], wall.point[1]) - floor) : up;
      const width = Math.abs(sizes.get(0) ?? (across || stepMetres()));
      const height = Math.abs(
        sizes.get(1) ?? (keepsHeight ? site.preset.height : drawnHeight || stepMetres()),
      );
      const left = across < 0 ? x - width : x;
      const bottom = sort === 'door' ? floor : up < 0 ? y - height : y;
      return { left, right: left + width, bottom, top: bottom + height };
    },
    edit(draft, rectangle) {
      if (!rectangle) return undefined;
      const layers = layersIn(draft, wall, rectangle);
      for (const { solid } of layers) magnet.remember(draft.get(solid.id)!);
      return cutOpening(draft, site, rectangle, layers);
    },
    marks: (view, rectangle, pointer) =>
      rectangle ? [...magnet.marks(view), ...marksOf(view, site, rectangle, pointer)] : [],
  });
}

const layersIn = (draft: Draft, wall: Wall, rectangle: Rectangle): Layer[] =>
  layersOf(wall, rectangle, ({ id }) => draft.get(id)!);

/** Each layer gets a cut of its own, flush with its two faces. Returns their ids. */
function cutOpening(
  draft: Draft,
  { sort, preset, wall }: Site,
  rectangle: Rectangle,
  layers = layersIn(draft, wall, rectangle),
): string[] {
  if (layers.length === 0) throw new EditRefused(`There is no wall there for the ${sort} to go through.`);
  return layers.map(({ solid, back, front }) => {
    const box = boxThrough(wall, rectangle, back, front);
    return addCut(
      draft,
      solid.id,
      sort,
      formOfOpening(preset.shape, { ...box, basis: facingAs(solid, box.basis) }),
    );
  });
}

/** An opening is the same from both sides, so it takes the way round that needs the least turn. */
function facingAs(solid: Solid, [x, y, z]: Basis): Basis {
  const [across, , through] = unrotate(basisFromRotation(solid.rotation), z);
  return (tidy(through) || across) < 0 ? [scale(x, -1), y, scale(z, -1)] : [x, y, z];
}

function marksOf(
  view: Viewpoint,
  { preset, wall, floor }: Site,
  rectangle: Rectangle,
  pointer: Pointer,
): Mark[] {
  const { left, right, bottom, top } = rectangle;
  const outline = [outlineOn(wall, preset.shape, rectangle)];
  const sill = wall.isUpright && tidy(bottom - floor) > 0 ? ` · sill ${tidy(bottom - floor)} m` : '';
  return [
    figure(view, 'wash', 'accent', outline),
    figure(view, 'bold', 'accent', outline),
    readout(pointer, `${tidy(right - left)} × ${tidy(top - bottom)} m${sill}`),
  ];
}

const outlineOn = (
  wall: Wall,
  shape: OpeningShape,
  { left, right, bottom, top }: Rectangle,
): Wall['point'][] =>
  outlineOfOpening(shape, [(right - left) / 2, (top - bottom) / 2]).map(([x, y]) =>
    outOfWall(wall, [x + (left + right) / 2, y + (bottom + top) / 2, 0]),
  );
