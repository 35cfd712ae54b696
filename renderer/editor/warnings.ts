import { create } from 'zustand';
import type { HostResult } from '../../shared/host/result.ts';

/** Unlike a notice, a warning stays for as long as it is true, or until it is dismissed. */
export type Subject = 'server' | 'autosave' | 'file';

interface Warning {
  readonly subject: Subject;
  readonly message: string;
  readonly isDismissed?: boolean;
}

export const useWarnings = create<{ readonly warnings: readonly Warning[] }>(() => ({ warnings: [] }));

const SERVER_LOST =
  'The Formwork server does not answer, so nothing can be saved. Keep this tab open, start the server on the same port and paste its new address here.';

/** Without a message, the trouble is over. */
export function warn(subject: Subject, message: string | undefined): void {
  const { warnings } = useWarnings.getState();
  if (warnings.find((warning) => warning.subject === subject)?.message === message) return;
  const others = warnings.filter((warning) => warning.subject !== subject);
  useWarnings.setState({ warnings: message === undefined ? others : [...others, { subject, message }] });
}

export function dismissWarning(subject: Subject): void {
  useWarnings.setState(({ warnings }) => ({
    warnings: warnings.map((each) => (each.subject === subject ? { ...each, isDismissed: true } : each)),
  }));
}

/** Whether this answer came from the host at all. The user is warned for as long as none does. */
export function reachedHost(answer: HostResult<unknown>): boolean {
  const isLost = !answer.ok && answer.problem.kind === 'disconnected';
  warn('server', isLost ? SERVER_LOST : undefined);
  return !isLost;
}
