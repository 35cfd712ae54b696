import type { SolidFields } from '../../renderer/api/formwork-api.ts';
import { partId } from '../../shared/level/parts.ts';
import { basisFromRotation, rotate } from '../../shared/math/rotation.ts';
import { add, distance, subtract, type Vec3 } from '../../shared/math/vector.ts';
import type { Pose } from '../levels/paths.ts';
import { canvas, settle, timeFrame, timeToFrame } from './canvas.ts';

export type Dragged = 'face' | 'door' | 'many';

export interface DragStep {
  /** The same view, after the slightest move of the camera. */
  readonly frame: number;
  readonly step: number;
  /** Until the workers have ended too. A door's outline moves in the step's own frame, and its hole by then. */
  readonly settled: number;
}

const WALL = 'dragged-wall';
const WALL_METRES_AHEAD = 4;
const CUTS = 20;
const MANY = 1000;
/** In metres from the press. Each is at least a grid step from the one before. */
const STOPS = [0.5, 1, 0.5, 1.5, 1, 0.5];

/** A door, and two rows of windows that it runs into. */
const cuts = (): SolidFields[] => [
  { id: 'door', kind: 'block', position: [-1, -0.25, 0], size: [0.5, 1.5, 0.25] },
  ...Array.from({ length: CUTS - 1 }, (_, at) => ({
    kind: 'block',
    position: [0.375 * (at >> 1) - 1.6875, at % 2 ? 0.4 : 0.75, 0],
    size: [0.25, 0.25, 0.25],
  })),
];

function idsNearest(point: Vec3, count: number): string[] {
  const { solids } = JSON.parse(window.formwork.text()) as { solids: { id: string; position?: Vec3 }[] };
  return solids
    .map(({ id, position = [0, 0, 0] }) => ({ id, metres: distance(position, point) }))
    .sort((a, b) => a.metres - b.metres)
    .slice(0, count)
    .map(({ id }) => id);
}

function point(type: string, at: Vec3, shiftKey: boolean): void {
  const { left, top } = canvas().getBoundingClientRect();
  const [x, y] = window.formwork.project(at);
  const buttons = { button: type === 'pointermove' ? -1 : 0, buttons: type === 'pointerup' ? 0 : 1 };
  const place = { clientX: left + x, clientY: top + y };
  canvas().dispatchEvent(
    new PointerEvent(type, { pointerId: 1, isPrimary: true, shiftKey, ...buttons, ...place }),
  );
}

async function timeStep(move: () => void): Promise<Omit<DragStep, 'frame'>> {
  await settle();
  const start = performance.now();
  move();
  timeFrame();
  const step = performance.now() - start;
  await window.formwork.idle();
  return { step, settled: performance.now() - start };
}

/** Stands a wall in front of the camera and drags by pointer events. It leaves the level as it was. */
export async function timeDrag(dragged: Dragged, pose: Pose): Promise<DragStep[]> {
  const { formwork } = window;
  const [x, , z] = subtract(pose.eye, pose.target);
  const rotation: Vec3 = [0, Math.round((Math.atan2(x, z) * 180) / Math.PI) + 20, 0];
  const basis = basisFromRotation(rotation);
  const ahead = WALL_METRES_AHEAD / Math.hypot(x, z);
  const position = add(pose.eye, [-x * ahead, -0.5, -z * ahead]);
  const onWall = (local: Vec3): Vec3 => add(position, rotate(basis, local));
  const wall = { id: WALL, kind: 'block', position, rotation, size: [4, 2, 0.25] };
  await formwork.add(dragged === 'door' ? { ...wall, cuts: cuts() } : wall);
  await formwork.run('tool.select');
  if (dragged === 'many') formwork.select([...new Set([WALL, ...idsNearest(position, MANY)])]);
  else formwork.select([dragged === 'door' ? partId(WALL, 'door') : WALL]);

  const pulls = dragged === 'face';
  const grip = (metres: number): Vec3 =>
    onWall(pulls ? [-1, -0.5, 0.125 + metres] : [metres - 1, -0.5, 0.125]);
  const before = formwork.text();
  const frames: number[] = [];
  while (frames.length < STOPS.length) {
    formwork.setCamera({ ...pose, eye: add(pose.eye, [0, 0.01, 0]) });
    frames.push(await timeToFrame(() => formwork.setCamera(pose)));
  }
  point('pointerdown', grip(0), pulls);
  const steps: DragStep[] = [];
  for (const [at, metres] of STOPS.entries()) {
    steps.push({ frame: frames[at], ...(await timeStep(() => point('pointermove', grip(metres), pulls))) });
  }
  point('pointerup', grip(STOPS.at(-1)!), pulls);
  if (formwork.text() === before) throw new Error(`The drag (${dragged}) changed nothing`);
  await formwork.run('edit.undo');
  await formwork.run('edit.undo');
  return steps;
}
