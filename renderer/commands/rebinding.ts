import { matchKeybindingPress, parseKeybinding } from 'tinykeys';
import { host } from '../editor/host.ts';
import { changeKeys, isFlightAction, keysOf, presetKeysOf, rivalsOf } from '../editor/key-bindings.ts';
import type { Action } from '../editor/key-map.ts';
import { bindingOf, isBinding, keyLabel, whyReserved } from '../editor/key-notation.ts';

/** New keys for an action, which other actions may have to give up. */
export interface Rebinding {
  readonly action: Action;
  readonly keys: readonly string[];
  readonly conflicts: readonly { readonly holder: Action; readonly lost: readonly string[] }[];
}

function rebinding(action: Action, keys: readonly string[], clashes: (key: string) => boolean): Rebinding {
  const conflicts = rivalsOf(action.id)
    .map((holder) => ({ holder, lost: keysOf(holder.id).filter(clashes) }))
    .filter(({ holder, lost }) => holder.id !== action.id && lost.length > 0);
  return { action, keys, conflicts };
}

/**
 * What giving the action this key would do, in place of the one labelled `replaced` or beside the others. Text is
 * the reason that it cannot have it, and nothing means that no key has been pressed yet.
 */
export function rebindingByPress(
  action: Action,
  event: KeyboardEvent,
  replaced?: string,
): Rebinding | string | undefined {
  const chord = bindingOf(event);
  if (chord === undefined) return undefined;
  const flies = isFlightAction(action.id);
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
  if (flies && (hasModifier || !isBinding(event.code)))
    return 'A key for flying or playing is one key, with no modifier.';
  const reason = flies ? undefined : whyReserved(chord, host.kind === 'browser');
  if (reason) return reason;

  const key = flies ? event.code : chord;
  const label = keyLabel(key);
  const others = keysOf(action.id).filter((each) => each === key || keyLabel(each) !== label);
  const keys = others.map((each) => (keyLabel(each) === replaced ? key : each));
  // On this keyboard the press may also match a binding that is spelt another way.
  const clashes = (each: string): boolean =>
    keyLabel(each) === label || matchKeybindingPress(event, parseKeybinding(each)[0]);
  return rebinding(action, [...new Set([...keys, key])], clashes);
}

export function rebindingToPreset(action: Action): Rebinding {
  const keys = presetKeysOf(action.id);
  return rebinding(action, keys, (each) => keys.map(keyLabel).includes(keyLabel(each)));
}

export function applyRebinding({ action, keys, conflicts }: Rebinding): void {
  const losers = conflicts.map(({ holder, lost }) => [
    holder.id,
    keysOf(holder.id).filter((key) => !lost.includes(key)),
  ]);
  changeKeys({ ...Object.fromEntries(losers), [action.id]: keys });
}

export const removeKey = ({ id }: Action, label: string): void =>
  changeKeys({ [id]: keysOf(id).filter((key) => keyLabel(key) !== label) });
