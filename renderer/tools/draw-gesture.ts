import { placeSolid } from '../../shared/level/edits/place.ts';
import { tidy } from '../../shared/level/edits/tidy.ts';
import { DEFAULT_MATERIAL, paletteOf } from '../../shared/level/materials.ts';
import type { Draft } from '../../shared/level/draft.ts';
import type { Bounds, OrientedBox } from '../../shared/math/bounds.ts';
import { unrotate } from '../../shared/math/rotation.ts';
import {
  add,
  AXES,
  normalise,
  perAxis,
  scale,
  subtract,
  type Axis,
  type Vec3,
} from '../../shared/math/vector.ts';
import { pick } from '../../shared/residency/pick.ts';
import { kindOf } from '../../shared/solids/kinds.ts';
import {
  viewpointOf,
  type Camera,
  type OrthographicCamera,
  type Viewpoint,
} from '../../shared/view/camera.ts';
import { openLevel } from '../editor/open-level.ts';
import { useToolSettings } from '../editor/tool-settings.ts';
import { usePlacing } from './choose-tool.ts';
import { quartersAlong, quartersAway, turnedBox, turnedSize } from './draw-heading.ts';
import { boxOn, groundAt, surfaceUnder, toWorld, type DrawingSurface } from './drawing-surface.ts';
import { editGesture, editOnce, typedLengths } from './editing.ts';
import { snapLength, stepMetres } from './grid.ts';
import { firstHeightOf, lastSize, rememberDrawn } from './last-drawn.ts';
import { flattened, Magnet } from './magnet.ts';
import { slideOrLift } from './slide.ts';
import type { Gesture, Pointer } from './tool.ts';

/** Where a drag begins, in the surface's space: on the grid, or given a view at a face or corner near by. */
export function firstCorner(surface: DrawingSurface, view?: Viewpoint, magnet = new Magnet(surface)): Vec3 {
  const { local, axis } = surface;
  if (view) magnet.aim(view, toWorld(surface, local));
  return perAxis((each) => {
    if (each === axis) return local[each];
    const pull = magnet.pull({ min: local, max: local }, each);
    return pull === undefined ? snapLength(local[each]) : tidy(local[each] + pull);
  });
}

/** Where a click puts the current kind: around the pointer, with a corner on the grid. */
export function placedBox(surface: DrawingSurface, sight: Vec3): OrientedBox {
  const { local, axis, sign } = surface;
  const kind = kindOf(useToolSettings.getState());
  const quarters = quartersAway(kind, surface, sight);
  const size = turnedSize(lastSize(kind.id), quarters);
  const corner = perAxis((each) => (each === axis ? local[each] : snapLength(local[each] - size[each] / 2)));
  const extents = perAxis((each) => size[each] * (each === axis ? sign : 1));
  return turnedBox(boxOn(surface, boundsFrom(corner, extents)), quarters);
}

export function place(surface: DrawingSurface, sight: Vec3): void {
  const box = placedBox(surface, sight);
  let drawn: string | undefined;
  editOnce(
    drawLabel(),
    (draft) => [(drawn = addSolid(draft, box))],
    () => finishDrawing(drawn, surface.axis),
  );
}

/** For the keyboard: on whatever is in the middle of the picture, or else on the ground under the target. */
export function placeAhead(camera: Camera | OrthographicCamera): void {
  const { eye, target } = camera;
  const ray = { origin: eye, direction: normalise(subtract(target, eye)) };
  const { sheet } = kindOf(useToolSettings.getState());
  const surface = surfaceUnder(
    { ray, hit: pick(openLevel().world, ray), view: viewpointOf(camera, 1, 1) },
    sheet === true,
  );
  place(surface ?? groundAt([target[0], 0, target[2]]), ray.direction);
}

export function drawGesture(press: Pointer, surface: DrawingSurface): Gesture {
  const { basis, axis, sign, local } = surface;
  const kind = kindOf(useToolSettings.getState());
  const { sheet } = kind;
  const across = AXES.filter((each) => each !== axis);
  const magnet = new Magnet(surface);
  const corner = firstCorner(surface, press.view);
  const slide = slideOrLift(press, toWorld(surface, local), scale(basis[axis], sign));
  let drawn: string | undefined;

  /** From the first corner to the opposite one, with no footprint while the pointer is still on the first. */
  function extentsAt(pointer: Pointer): Vec3 {
    const moved = unrotate(basis, slide(pointer));
    const run = Math.max(...across.map((each) => Math.abs(moved[each])));
    const firstHeight = firstHeightOf(kind.id, surface, run);
    const opposite = perAxis((each) => local[each] + moved[each] + (each === axis ? sign * firstHeight : 0));
    const reach = subtract(opposite, corner);
    const drafted = boundsFrom(corner, reach);
    const metBy = (each: Axis, within: number): number | undefined => {
      const pull = magnet.pull(flattened(drafted, each, opposite[each]), each, within);
      return pull === undefined ? undefined : tidy(reach[each] + pull);
    };
    magnet.aim(pointer.view, toWorld(surface, add(local, moved)));
    const lengths = perAxis((each) => {
      if (each === axis) return 0;
      const length = metBy(each, Math.abs(reach[each])) ?? snapLength(opposite[each]) - corner[each];
      // The first corner is a stop too, on the grid or not.
      return Math.abs(reach[each]) < Math.abs(reach[each] - length) ? 0 : Math.abs(tidy(length));
    });
    const longest = Math.max(...lengths);
    const stepped = snapLength(moved[axis]) === 0 ? sign * firstHeight : snapLength(reach[axis]);
    const height = metBy(axis, Math.abs(moved[axis]) - 1e-6) ?? stepped;
    return perAxis((each) => {
      if (each === axis) return height || sign * stepMetres();
      if (longest === 0) return 0;
      // A drag along a grid line draws a wall one step thick.
      return (reach[each] < 0 ? -1 : 1) * (pointer.shift ? longest : lengths[each] || stepMetres());
    });
  }

  return editGesture({
    label: drawLabel(),
    hint: `${sheet ? '' : `Alt sets the ${axis === 1 ? 'height' : 'depth'} · `}Shift squares · Type ${sheet ? '4 x 2' : '4 x 3 x 0.25'} and Enter for exact sizes`,
    read(pointer, typed) {
      const dragged = extentsAt(pointer);
      const sizes = typedLengths(typed, sheet ? across : AXES);
      if (sizes.size > 0) magnet.release();
      if (sizes.size === 0 && dragged[across[0]] === 0) return undefined;
      return perAxis((each) => {
        if (sheet && each === axis) return 0;
        const size = Math.abs(sizes.get(each) ?? (dragged[each] || stepMetres()));
        return tidy(dragged[each] < 0 ? -size : size);
      });
    },
    edit(draft, extents) {
      drawn =
        extents &&
        addSolid(
          draft,
          turnedBox(boxOn(surface, boundsFrom(corner, extents)), quartersAlong(kind, surface, extents)),
        );
      return drawn ? [drawn] : undefined;
    },
    marks: (view) => magnet.marks(view),
    committed: () => finishDrawing(drawn, axis),
  });
}

function boundsFrom(corner: Vec3, extents: Vec3): Bounds {
  const opposite = add(corner, extents);
  return {
    min: perAxis((axis) => Math.min(corner[axis], opposite[axis])),
    max: perAxis((axis) => Math.max(corner[axis], opposite[axis])),
  };
}

const drawLabel = (): string => `Draw ${kindOf(useToolSettings.getState()).title}`;

function addSolid(draft: Draft, box: OrientedBox): string {
  const { kind, material } = useToolSettings.getState();
  // The material may have been one of another level's, or have been undone.
  const exists = paletteOf(draft.settings.materials).has(material);
  return placeSolid(draft, kind, exists ? material : DEFAULT_MATERIAL, box);
}

function finishDrawing(id: string | undefined, axis: Axis): void {
  if (!id) return;
  rememberDrawn(id, axis);
  usePlacing.setState(false);
}
