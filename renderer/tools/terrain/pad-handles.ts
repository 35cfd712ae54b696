import { reviseBand } from '../../../shared/level/edits/terrain.ts';
import { tidy, tidyVector } from '../../../shared/level/edits/tidy.ts';
import { basisFromRotation, rotate, unrotate } from '../../../shared/math/rotation.ts';
import { add, perAxis, ZERO, type Vec3 } from '../../../shared/math/vector.ts';
import { isTerrain, type Terrain } from '../../../shared/solids/terrain.ts';
import { isPad, type PadBand } from '../../../shared/terrain/bands/pad.ts';
import { pixelsPerMetreAt, projectPoint, type Viewpoint } from '../../../shared/view/camera.ts';
import { selection } from '../../editor/selection.ts';
import { editGesture } from '../editing.ts';
import { snapLength, stepMetres } from '../grid.ts';
import { disc, figure, metresText, readout, type Mark } from '../marks.ts';
import { selected } from '../selected.ts';
import { slideOrLift } from '../slide.ts';
import type { Handle } from '../tool.ts';

/** On a narrower pad the knobs of its sides would cover the one that moves it. */
const LEAST_PIXELS_TO_RESIZE = 36;

interface Grip {
  /** In the pad's own space. */
  readonly at: Vec3;
  readonly label: string;
  readonly hint: string;
  /** `offset` is in the terrain's space, and not yet snapped. */
  moved(offset: Vec3): Partial<PadBand>;
}

const turnOf = ({ angle }: PadBand): ReturnType<typeof basisFromRotation> => basisFromRotation([0, angle, 0]);
const stepped = (from: Vec3, offset: Vec3): Vec3 =>
  perAxis((axis) => tidy(from[axis] + snapLength(offset[axis])));

function toWorld(terrain: Terrain, pad: PadBand, point: Vec3): Vec3 {
  const local = add([pad.x, pad.height, pad.z], rotate(turnOf(pad), point));
  return add(terrain.position, rotate(basisFromRotation(terrain.rotation), local));
}

function selectedPads(): { terrain: Terrain; pad: PadBand; index: number }[] {
  const terrain = selection().size === 1 ? selected()!.solids[0] : undefined;
  if (!terrain || !isTerrain(terrain) || terrain.locked) return [];
  return terrain.bands.flatMap((pad, index) => (isPad(pad) ? { terrain, pad, index } : []));
}

const middleGrip = (pad: PadBand): Grip => ({
  at: ZERO,
  label: 'Move Pad',
  hint: 'Drag to move the pad',
  moved(offset) {
    const [x, height, z] = stepped([pad.x, pad.height, pad.z], offset);
    return { x, height, z };
  },
});

const pathGrips = (pad: PadBand, path: readonly Vec3[]): Grip[] =>
  path.map((at, index) => ({
    at,
    label: 'Move Path Point',
    hint: 'Drag to move this point of the path',
    moved: (offset) => ({ path: path.with(index, stepped(at, unrotate(turnOf(pad), offset))) }),
  }));

/** The opposite side stays where it is. */
const sideGrips = (pad: PadBand): Grip[] =>
  (['width', 'length'] as const).flatMap((key) =>
    [-1, 1].map((sign): Grip => {
      const axis = key === 'width' ? 0 : 2;
      const outward = (metres: number): Vec3 => perAxis((each) => (each === axis ? sign * metres : 0));
      return {
        at: outward(pad[key] / 2),
        label: 'Resize Pad',
        hint: 'Drag to resize the pad',
        moved(offset) {
          const pulled = snapLength(sign * unrotate(turnOf(pad), offset)[axis]);
          const extent = Math.max(tidy(pad[key] + pulled), Math.min(stepMetres(), pad[key]));
          const shift = rotate(turnOf(pad), outward((extent - pad[key]) / 2));
          const [x, , z] = tidyVector(add([pad.x, 0, pad.z], shift));
          return { [key]: extent, x, z };
        },
      };
    }),
  );

/** The pads of a terrain that is selected alone. */
export const padMarks = (view: Viewpoint): Mark[] =>
  selectedPads().flatMap(({ terrain, pad }) => {
    const place = (point: Vec3): Vec3 => toWorld(terrain, pad, point);
    const path = pad.path?.map(place);
    if (path)
      return figure(
        view,
        'bold',
        'accent',
        path.slice(1).map((end, leg) => [path[leg], end]),
      );
    const outline = (margin: number): Vec3[] =>
      [
        [-1, -1],
        [-1, 1],
        [1, 1],
        [1, -1],
      ].map(([x, z]) => place([x * (pad.width / 2 + margin), 0, z * (pad.length / 2 + margin)]));
    return [
      figure(view, 'wash', 'accent', [outline(0)]),
      figure(view, 'dashed', 'accent', [outline(pad.rim)]),
    ];
  });

export const padHandles = (view: Viewpoint): Handle[] =>
  selectedPads().flatMap(({ terrain, pad, index }) => {
    const basis = basisFromRotation(terrain.rotation);
    const pixels = Math.max(pad.width, pad.length) * pixelsPerMetreAt(view, toWorld(terrain, pad, ZERO));
    const grips = pad.path
      ? pathGrips(pad, pad.path)
      : [...(pixels >= LEAST_PIXELS_TO_RESIZE ? sideGrips(pad) : []), middleGrip(pad)];
    return grips.flatMap(({ at, label, hint, moved }): Handle[] => {
      const point = toWorld(terrain, pad, at);
      const pixel = projectPoint(view, point);
      const resizes = !pad.path && at !== ZERO;
      const drag: Handle['drag'] = (press) => {
        const slide = slideOrLift(press, point, view.orthographic ? view.forward : basis[1]);
        return editGesture({
          label,
          hint: resizes ? hint : 'Hold Alt to raise or lower it',
          read: (pointer) => moved(unrotate(basis, slide(pointer))),
          edit: (draft, fields) => reviseBand(draft, terrain, index, fields),
          marks(_view, { width = pad.width, length = pad.length, height = pad.height }, pointer) {
            const text = resizes ? `${width} × ${metresText(length)}` : `Height ${metresText(height)}`;
            return pad.path ? [] : [readout(pointer, text)];
          },
        });
      };
      return pixel.depth > 0
        ? [{ hint, marks: [disc(pixel, resizes ? 4.5 : 7, 'fill', 'accent')], drag }]
        : [];
    });
  });
