import type { LevelDocument } from '../../level/document.ts';
import { poseOutOf } from '../../level/pose.ts';
import { documentOf } from '../../level/testing/level-text.ts';
import { centreOf, sizeOf } from '../../math/bounds.ts';
import { ZERO, type Vec3 } from '../../math/vector.ts';
import { checkLevel } from '../check-level.ts';

export type Fields = { position?: Vec3; rotation?: Vec3 } & Record<string, unknown>;

export interface Course {
  readonly solids: readonly Fields[];
  readonly spawn?: Vec3;
  readonly goal?: Vec3;
  readonly player?: unknown;
  /** Moves and turns the whole course. */
  readonly pose?: { position: Vec3; rotation: Vec3 };
}

export const box = (min: Vec3, max: Vec3, fields: Fields = {}): Fields => ({
  kind: 'block',
  position: centreOf({ min, max }),
  size: sizeOf({ min, max }),
  ...fields,
});

/** From z = 6 to z = −6, with its top at 0. */
export const FLOOR = box([-3, -1, -6], [3, 0, 6]);

/** Across the floor, and too wide and high to jump around. */
export const wall = (fields: Fields = {}, thickness = 0.25): Fields =>
  box([-20, -1, -thickness / 2], [20, 5, thickness / 2], fields);

export const doorway = (width: number, height: number, thickness?: number): Fields =>
  wall({ cuts: [{ kind: 'block', position: [0, height / 2 - 2, 0], size: [width, height, 8] }] }, thickness);

/** Its solids are `s0`, `s1` and so on. */
export function textOf({ solids, spawn, goal, player, pose }: Course): string {
  const posed = (record: Fields): Fields =>
    pose ? { ...record, ...poseOutOf(pose, { position: ZERO, rotation: ZERO, ...record }) } : record;
  const markers = Object.entries({ spawn, goal }).flatMap(([kind, position]) =>
    position ? posed({ id: kind, kind, position }) : [],
  );
  return JSON.stringify({
    format: 'formwork-level',
    version: 1,
    player,
    markers,
    solids: solids.map((solid, at) => posed({ id: `s${at}`, ...solid })),
  });
}

export const levelOf = (course: Course): LevelDocument => documentOf(textOf(course));

export const checksOf = async (course: Course): Promise<string[]> =>
  (await checkLevel(levelOf(course))).map(({ check }) => check);

export const reaches = async (course: Course): Promise<boolean> =>
  !(await checksOf({ spawn: [0, 0, 4], goal: [0, 0, -4], ...course })).includes('unreachable-goal');
