import { create } from 'zustand';

/** A passing message that needs no answer. */
export interface Notice {
  readonly message: string;
  readonly tone: 'info' | 'error';
}

export const useNotice = create<{ readonly notice: Notice | undefined }>(() => ({ notice: undefined }));

export function notify(message: string, tone: Notice['tone'] = 'info'): void {
  // "Saved" must not hide that a typed value was refused just before the save.
  if (tone === 'info' && useNotice.getState().notice?.tone === 'error') return;
  useNotice.setState({ notice: { message, tone } });
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The user cancelled, or newer work took over: there is nothing to tell. */
export const isAbort = (error: unknown): boolean =>
  error instanceof DOMException && error.name === 'AbortError';
