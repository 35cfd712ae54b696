import { create } from 'zustand';
import { host } from './host.ts';
import { notify } from './notices.ts';

/** As stored, and so of any shape. Read them through a `preference`. */
export const usePreferences = create<Readonly<Record<string, unknown>>>(() => ({}));

export interface Preference<Value> {
  /** The same object until the preference changes, so it serves as a selector of `usePreferences`. */
  get(): Value;
  set(value: Value): void;
}

let lastWrite: Promise<unknown> = Promise.resolve();

/** `read` makes a good value of whatever is stored: nothing, or what another version or a person left there. */
export function preference<Value>(key: string, read: (stored: unknown) => Value): Preference<Value> {
  let last: { readonly stored: unknown; readonly value: Value } | undefined;
  return {
    get() {
      const stored = usePreferences.getState()[key];
      if (!last || last.stored !== stored) last = { stored, value: read(stored) };
      return last.value;
    },
    set(value) {
      usePreferences.setState({ [key]: value });
      // In turn, or an older value could land last.
      lastWrite = lastWrite.then(async () => {
        const written = await host.writePreference(key, value);
        if (!written.ok) notify(`${written.problem.message} The change lasts until you quit.`, 'error');
      });
    },
  };
}

/** Without them, the editor runs on its defaults. */
export async function loadPreferences(): Promise<void> {
  const stored = await host.readPreferences();
  if (stored.ok) usePreferences.setState((changed) => ({ ...stored.value, ...changed }), true);
}
