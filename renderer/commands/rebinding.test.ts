import { beforeEach, describe, expect, test, vi } from 'vitest';
import {
  chooseKeyPreset,
  FLIGHT_ACTIONS,
  flightWayOf,
  hasChangedKeys,
  keysOf,
  keyText,
} from '../editor/key-bindings.ts';
import { keyLabel, whyReserved } from '../editor/key-notation.ts';
import { KEY_PRESETS } from '../editor/key-presets.ts';
import { usePreferences } from '../editor/preferences.ts';
import { COMMANDS, findCommand } from './command-list.ts';
import {
  applyRebinding,
  rebindingByPress,
  rebindingToPreset,
  removeKey,
  type Rebinding,
} from './rebinding.ts';

vi.mock('../editor/executor.ts', async () => ({
  executor: (await import('../../shared/work/jobs.ts')).inlineExecutor,
}));
vi.mock('../editor/host.ts', () => ({
  host: { kind: 'browser', writePreference: async () => ({ ok: true }) },
}));

const MOD = keyLabel('$mod+A').startsWith('Cmd') ? 'Meta' : 'Control';

const press = (key: string, code: string, ...held: string[]) =>
  ({
    key,
    code,
    ctrlKey: held.includes('Control'),
    metaKey: held.includes('Meta'),
    altKey: held.includes('Alt'),
    shiftKey: held.includes('Shift'),
    getModifierState: (name: string) => held.includes(name),
  }) as KeyboardEvent;

const draw = findCommand('tool.draw')!;

beforeEach(() => usePreferences.setState({}, true));

describe.each(KEY_PRESETS)('the $title preset', ({ id, keys }) => {
  beforeEach(() => chooseKeyPreset(id));

  test('gives no key to two commands, or to two ways of flying', () => {
    for (const actions of [COMMANDS, FLIGHT_ACTIONS]) {
      const uses = actions.flatMap((action) =>
        [...new Set(keysOf(action.id).map(keyLabel))].map((label) => [label, action.id]),
      );
      expect([...Map.groupBy(uses, ([label]) => label).values()].filter((all) => all.length > 1)).toEqual([]);
    }
  });

  test('names only real actions and usable keys, and leaves a key to each command that has one', () => {
    expect(Object.keys(keys).map((action) => [action, keysOf(action)])).toEqual(Object.entries(keys));
    expect(COMMANDS.filter((command) => command.keys?.length && keysOf(command.id).length === 0)).toEqual([]);
  });
});

test.each([
  [press('j', 'KeyJ'), 'J'],
  [press('J', 'KeyJ', 'Shift'), 'Shift+J'],
  [press('∆', 'KeyJ', 'Alt'), 'Alt+KeyJ'],
  [press('à', 'Digit0'), 'Digit0'],
  [press(':', 'Semicolon', 'Shift'), '[Shift]+:'],
  [press('F7', 'F7', MOD), '$mod+F7'],
])('a press becomes the binding %#', (event, binding) => {
  applyRebinding(rebindingByPress(draw, event, 'B') as Rebinding);
  expect(keysOf(draw.id)).toEqual([binding]);
});

test('a taken key moves over, and resetting both brings back the preset', () => {
  const rebinding = rebindingByPress(draw, press('w', 'KeyW')) as Rebinding;
  expect(rebinding.conflicts).toMatchObject([{ holder: { id: 'tool.move' }, lost: ['W'] }]);
  applyRebinding(rebinding);
  expect([keysOf(draw.id), keysOf('tool.move'), keysOf('fly.forward')]).toEqual([['B', 'W'], [], ['KeyW']]);
  expect(keyText('tool.move')).toBe('“Move”');
  applyRebinding(rebindingToPreset(findCommand('tool.move')!));
  expect([keysOf(draw.id), keysOf('tool.move'), hasChangedKeys()]).toEqual([['B'], ['W'], false]);
  removeKey(draw, 'B');
  expect(keysOf(draw.id)).toEqual([]);
});

test('flying goes by the place of a key', () => {
  applyRebinding(rebindingByPress(FLIGHT_ACTIONS[0], press('y', 'KeyZ'), 'W') as Rebinding);
  expect([flightWayOf('KeyZ'), flightWayOf('KeyW')]).toEqual([[0, 0, 1], undefined]);
  expect(rebindingByPress(FLIGHT_ACTIONS[0], press('Y', 'KeyY', 'Shift'))).toMatch(/no modifier/);
});

test("a browser's own keys are refused there alone, and a modifier is no key", () => {
  expect(rebindingByPress(draw, press('w', 'KeyW', MOD))).toMatch(/A browser keeps/);
  expect(whyReserved('$mod+W', false)).toBeUndefined();
  expect(rebindingByPress(draw, press('Shift', 'ShiftLeft', 'Shift'))).toBeUndefined();
});

test.each([null, 7, { preset: 'gone', changed: [] }, { changed: { 'tool.draw': ['([)'], gone: ['B'] } }])(
  'the stored value %j leaves the usual keys',
  (keys) => {
    usePreferences.setState({ keys });
    expect(keysOf(draw.id)).toEqual(['B']);
  },
);
