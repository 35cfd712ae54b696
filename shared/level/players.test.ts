import { expect, it } from 'vitest';
import type { LevelDocument } from './document.ts';
import { metricsOf, PLAYERS } from './players.ts';
import { describeProblem, readLevel } from './read.ts';
import { writeLevel } from './write.ts';

function levelWith(player: unknown): LevelDocument {
  const read = readLevel(JSON.stringify({ format: 'formwork-level', version: 1, player, solids: [] }));
  if (!read.ok) throw new Error(describeProblem(read.problem));
  return read.document;
}

it('has the Unity player unless it names another', () => {
  expect(metricsOf(levelWith(undefined).settings).height).toBe(1.8);
  expect(writeLevel(levelWith('unity'))).not.toContain('player');
  expect(metricsOf(levelWith('quake').settings).step).toBe(18 / 32);
  expect(writeLevel(levelWith('quake'))).toContain('"player": "quake"');
});

it("fills in metrics from Unity's, and writes only the others", () => {
  const level = levelWith({ speed: 7, width: 0.6 });
  expect(metricsOf(level.settings)).toEqual({ ...PLAYERS.unity, speed: 7 });
  expect(writeLevel(level)).toContain('"player": {"speed":7}');
});

it.each([
  ['qauke', 'Did you mean "quake"?'],
  [{ hieght: 2 }, 'Did you mean "height"?'],
  [{ slope: 91 }, '"slope" must be from 0 to 90'],
  [3, 'the name of a player or an object of metrics'],
])('refuses the player %j', (player, message) => {
  expect(() => levelWith(player)).toThrow(message);
});
