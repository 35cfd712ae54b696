import { EditRefused } from '../../shared/level/edits/limits.ts';
import { ask } from './modals.ts';
import { isAbort, messageOf, notify } from './notices.ts';

/** An error with a heading for its dialog. */
export class Failure extends Error {
  readonly title: string;

  constructor(title: string, message: string) {
    super(message);
    this.title = title;
  }
}

/** Does what the user asked for. If that fails, they are told why and the result is undefined. */
export async function attempt<Result>(action: () => Result | Promise<Result>): Promise<Result | undefined> {
  try {
    return await action();
  } catch (error) {
    report(error);
    return undefined;
  }
}

function report(error: unknown): void {
  if (isAbort(error)) return;
  if (error instanceof EditRefused) return notify(error.message, 'error');
  if (!(error instanceof Failure)) console.error(error);
  void ask(error instanceof Failure ? error.title : 'That did not work', messageOf(error), ['OK']);
}
