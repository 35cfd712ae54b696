import type { Vec3 } from '../../shared/math/vector.ts';
import { host } from './host.ts';
import { layKeys, readKeyChoices, type Action, type KeyChoices, type KeyMap } from './key-map.ts';
import { keyLabel, whyReserved } from './key-notation.ts';
import { KEY_PRESETS, type KeyPreset } from './key-presets.ts';
import { preference } from './preferences.ts';

/** Its keys go by their place on the keyboard, and count only in flight, so a command may have them too. */
interface FlightAction extends Action {
  /** Right, up and forward. */
  readonly way: Vec3;
}

export const FLIGHT_ACTIONS: readonly FlightAction[] = [
  { id: 'fly.forward', title: 'Fly Forward', keys: ['KeyW'], way: [0, 0, 1] },
  { id: 'fly.left', title: 'Fly Left', keys: ['KeyA'], way: [-1, 0, 0] },
  { id: 'fly.back', title: 'Fly Back', keys: ['KeyS'], way: [0, 0, -1] },
  { id: 'fly.right', title: 'Fly Right', keys: ['KeyD'], way: [1, 0, 0] },
  { id: 'fly.down', title: 'Fly Down', keys: ['KeyQ'], way: [0, -1, 0] },
  { id: 'fly.up', title: 'Fly Up', keys: ['KeyE'], way: [0, 1, 0] },
];

/** During Play. The player moves by the keys for flying, and these go by their place as those do. */
export const PLAYER_ACTIONS: readonly Action[] = [
  { id: 'player.jump', title: 'Jump', keys: ['Space'] },
  { id: 'player.crouch', title: 'Crouch', keys: ['KeyC'] },
  { id: 'player.fly', title: 'Fly or Walk', keys: ['KeyF'] },
  { id: 'player.thirdPerson', title: 'First or Third Person', keys: ['KeyT'] },
  { id: 'player.respawn', title: 'Back to the Start', keys: ['KeyR'] },
  { id: 'player.turnLeft', title: 'Look Left', keys: ['ArrowLeft'] },
  { id: 'player.turnRight', title: 'Look Right', keys: ['ArrowRight'] },
  { id: 'player.lookUp', title: 'Look Up', keys: ['ArrowUp'] },
  { id: 'player.lookDown', title: 'Look Down', keys: ['ArrowDown'] },
];

export const MOVING_ACTIONS: readonly Action[] = [...FLIGHT_ACTIONS, ...PLAYER_ACTIONS];

const choices = preference('keys', readKeyChoices);
let commands: readonly Action[] = [];
let laid: { readonly choices: KeyChoices; readonly map: KeyMap } | undefined;

/** The tools that commands run name keys in their hints, so this module cannot import the commands. */
export function declareCommandKeys(declared: readonly Action[]): void {
  commands = declared;
  laid = undefined;
}

export const isFlightAction = (id: string): boolean => MOVING_ACTIONS.some((action) => action.id === id);

/** The actions that cannot share a key with this one, and itself. */
export const rivalsOf = (id: string): readonly Action[] => (isFlightAction(id) ? MOVING_ACTIONS : commands);

export const keyPreset = (): KeyPreset =>
  KEY_PRESETS.find(({ id }) => id === choices.get().preset) ?? KEY_PRESETS[0];

function layOut(changed: KeyChoices['changed']): KeyMap {
  const entries = [commands, MOVING_ACTIONS].flatMap((actions) => [
    ...layKeys(actions, keyPreset().keys, changed),
  ]);
  // The desktop editor shares the preferences, and may have been given a key that a browser keeps.
  const works = (key: string): boolean => !whyReserved(key, host.kind === 'browser');
  return new Map(entries.map(([id, keys]) => [id, isFlightAction(id) ? keys : keys.filter(works)]));
}

/** The same object until a key changes. */
export function keyMap(): KeyMap {
  if (laid?.choices !== choices.get()) laid = { choices: choices.get(), map: layOut(choices.get().changed) };
  return laid.map;
}

export const keysOf = (id: string): readonly string[] => keyMap().get(id) ?? [];

/** The one to show. */
export const keyOf = (id: string): string | undefined => keysOf(id)[0];

/** For hints: the action's key, or its title if it has none. */
export function keyText(id: string): string {
  const key = keyOf(id);
  return key ? keyLabel(key) : `“${rivalsOf(id).find((action) => action.id === id)?.title ?? id}”`;
}

export const flightKeysText = (): string =>
  FLIGHT_ACTIONS.slice(0, 4)
    .map(({ id }) => keyText(id))
    .join(' ');

export const flightWayOf = (code: string): Vec3 | undefined =>
  FLIGHT_ACTIONS.find(({ id }) => keysOf(id).includes(code))?.way;

export const presetKeysOf = (id: string): readonly string[] => layOut({}).get(id) ?? [];

export const hasChangedKeys = (id?: string): boolean =>
  id === undefined ? Object.keys(choices.get().changed).length > 0 : Object.hasOwn(choices.get().changed, id);

/** Gives actions these keys in place of those that they have. */
export function changeKeys(table: KeyChoices['changed']): void {
  const usual = layOut({});
  const changed = Object.entries({ ...choices.get().changed, ...table }).filter(
    ([id, keys]) => !(id in table) || keys.join(' ') !== usual.get(id)?.join(' '),
  );
  choices.set({ preset: keyPreset().id, changed: Object.fromEntries(changed) });
}

/** The user's own changes stay on top of it. */
export const chooseKeyPreset = (preset: string): void => choices.set({ ...choices.get(), preset });

export const resetAllKeys = (): void => choices.set({ preset: keyPreset().id, changed: {} });
