import { onTestFinished } from 'vitest';
import type { LevelDocument } from '../../level/document.ts';
import type { Player } from '../../level/players.ts';
import { describeProblem, readLevel } from '../../level/read.ts';
import type { Vec3 } from '../../math/vector.ts';
import { worldOf } from '../../residency/testing/worlds.ts';
import type { Intent } from '../player.ts';
import { loadRapier } from '../rapier.ts';
import { PlaySession } from '../session.ts';
import { startAtSpawn } from '../start.ts';

export const STILL: Intent = { way: [0, 0, 0], yaw: 0, pitch: 0, run: false, crouch: false, jump: false };
export const FORWARD: Intent = { ...STILL, way: [0, 0, 1] };

export const box = (position: Vec3, size: Vec3, fields: object = {}) => ({
  kind: 'block',
  position,
  size,
  ...fields,
});
export const FLOOR = box([0, -0.5, 0], [400, 1, 400]);

export async function playIn(document: LevelDocument) {
  const session = new PlaySession(await loadRapier(), await worldOf(document), startAtSpawn(document)!);
  onTestFinished(() => session.dispose());
  return session;
}

/** The ids run from `s0` up. */
export function play(player: Player, solids: object[], position: Vec3 = [0, 0, 0], markers: object[] = []) {
  const read = readLevel(
    JSON.stringify({
      format: 'formwork-level',
      version: 1,
      player,
      solids: solids.map((solid, at) => ({ id: `s${at}`, ...solid })),
      markers: [{ id: 'start', kind: 'spawn', position }, ...markers],
    }),
  );
  if (!read.ok) throw new Error(describeProblem(read.problem));
  return playIn(read.document);
}

/** The feet after each step. */
export const hold = (session: PlaySession, seconds: number, intent: Partial<Intent> = {}) =>
  Array.from({ length: Math.round(seconds * 60) }, () => {
    session.advance(1 / 60, { ...FORWARD, ...intent });
    return session.player.feet;
  });

/** Holds the keys for as long as this many metres take in the open, and gives where the feet end. */
export const walk = (session: PlaySession, metres: number, intent: Partial<Intent> = {}) =>
  hold(session, metres / session.player.metrics.speed, intent).at(-1)!;
