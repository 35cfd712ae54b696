import { parseAngle } from '../../shared/level/typed-number.ts';
import {
  cosineOfDegrees,
  RADIANS_PER_DEGREE,
  sineOfDegrees,
  type Basis,
} from '../../shared/math/rotation.ts';
import {
  add,
  AXES,
  cross,
  dot,
  normalise,
  scale,
  subtract,
  type Axis,
  type Vec3,
} from '../../shared/math/vector.ts';
import { projectPoint, type Viewpoint } from '../../shared/view/camera.ts';
import { keyText } from '../editor/key-bindings.ts';
import { editGesture, valueOf } from './editing.ts';
import { snapAngle } from './grid.ts';
import { AXIS_NAMES, AXIS_TONES, figure, metresPerPixel, pixelsBetween, readout } from './marks.ts';
import { beginStep, type Step } from './repeat.ts';
import { selectTool } from './select-tool.ts';
import { selected, type Selected } from './selected.ts';
import { turnStep } from './selection-actions.ts';
import { acrossPicture, meetPlane } from './slide.ts';
import type { Gesture, Handle, Pointer, Tool } from './tool.ts';

const RING_PIXELS = 90;
const SEGMENT_DEGREES = 5;
const ROUND = Array.from({ length: 360 / SEGMENT_DEGREES }, (_, at) => at * SEGMENT_DEGREES);
/** A ring seen more edge on than this sine is rolled like a wheel, not steered round its centre. */
const EDGE_ON = 0.2;

interface Ring {
  readonly centre: Vec3;
  readonly axes: Basis;
  readonly axis: Axis;
  readonly radius: number;
}

export const rotateTool: Tool = {
  offer: selectTool.offer,
  handles(view) {
    const chosen = selected();
    if (!chosen) return [];
    const { centre } = chosen.box;
    const radius = RING_PIXELS * metresPerPixel(view, centre);
    return radius > 0
      ? AXES.map((axis) => ringHandle(view, chosen, { centre, axes: chosen.axes, axis, radius }))
      : [];
  },
};

function pointOn({ centre, axes, axis, radius }: Ring, degrees: number): Vec3 {
  const u = scale(axes[(axis + 1) % 3], radius * cosineOfDegrees(degrees));
  return add(centre, add(u, scale(axes[(axis + 2) % 3], radius * sineOfDegrees(degrees))));
}

const segmentsOf = (ring: Ring, starts: readonly number[]): Vec3[][] =>
  starts.map((degrees) => [pointOn(ring, degrees), pointOn(ring, degrees + SEGMENT_DEGREES)]);

/** The far side of each ring is left out, so that the three do not tangle. */
function nearPartOf(view: Viewpoint, ring: Ring): number[] {
  const toEye = normalise(subtract(view.eye, ring.centre));
  return ROUND.filter(
    (degrees) => dot(subtract(pointOn(ring, degrees), ring.centre), toEye) > -0.15 * ring.radius,
  );
}

const ringHandle = (view: Viewpoint, chosen: Selected, ring: Ring): Handle => ({
  hint: `Drag to rotate about ${AXIS_NAMES[ring.axis]} · ${keyText('edit.turn.left')} makes a quarter turn`,
  marks: [figure(view, 'bold', AXIS_TONES[ring.axis], segmentsOf(ring, nearPartOf(view, ring)))],
  drag: (press) => rotateGesture(press, chosen, ring),
});

function rotateGesture(press: Pointer, chosen: Selected, ring: Ring): Gesture {
  const { centre, axes, axis } = ring;
  const remember = beginStep();
  const stepBy = (degrees: number): Step => turnStep(chosen, axis, degrees, axes);
  const pixelsFromPress = (degrees: number): number =>
    pixelsBetween(projectPoint(press.view, pointOn(ring, degrees)), press);
  const [grip] = nearPartOf(press.view, ring).sort((a, b) => pixelsFromPress(a) - pixelsFromPress(b));
  const sweep =
    Math.abs(dot(press.ray.direction, axes[axis])) < EDGE_ON ? rolling(press, ring) : steering(press, ring);
  return editGesture({
    label: 'Rotate',
    hint: 'Type an angle and Enter',
    read: (pointer, typed) => (typed === '' ? snapAngle(sweep(pointer)) : valueOf(parseAngle(typed))),
    edit: (draft, degrees) => stepBy(degrees)(draft, chosen.solids),
    committed: (degrees = 0) => remember(stepBy(degrees)),
    marks(view, degrees, pointer) {
      const arc = Array.from({ length: 49 }, (_, at) => pointOn(ring, grip + ((degrees % 360) * at) / 48));
      return [
        figure(view, 'wash', AXIS_TONES[axis], [[centre, ...arc]]),
        figure(view, 'bold', AXIS_TONES[axis], segmentsOf(ring, ROUND)),
        readout(pointer, `${degrees}°`),
      ];
    },
  });
}

/** The degrees that the pointer has gone round the centre, through any number of turns. */
function steering(press: Pointer, { centre, axes, axis }: Ring): (pointer: Pointer) => number {
  const armOf = ({ ray }: Pointer): Vec3 | undefined => {
    const met = meetPlane(ray, centre, axes[axis]);
    return met && subtract(met, centre);
  };
  let last = armOf(press);
  let degrees = 0;
  return (pointer) => {
    const arm = armOf(pointer);
    if (arm && last)
      degrees += Math.atan2(dot(cross(last, arm), axes[axis]), dot(last, arm)) / RADIANS_PER_DEGREE;
    last = arm ?? last;
    return degrees;
  };
}

/** The near side of the ring follows the pointer. */
function rolling(press: Pointer, { centre, axes, axis, radius }: Ring): (pointer: Pointer) => number {
  const tangent = normalise(cross(press.ray.direction, axes[axis]));
  return (pointer) => dot(acrossPicture(press, pointer, centre), tangent) / radius / RADIANS_PER_DEGREE;
}
