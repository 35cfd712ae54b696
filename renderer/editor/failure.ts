import { EditRefused } from '../../shared/level/edits/limits.ts';
import { ask } from './modals.ts';
import { isAbort, messageOf, notify } from './notices.ts';

interface Remedy {
  readonly title: string;
  run(): void;
}

/** An error with a heading for its dialog. */
export class Failure extends Error {
  readonly title: string;
  /** Offered beside OK. */
  readonly remedy: Remedy | undefined;

  constructor(title: string, message: string, remedy?: Remedy) {
    super(message);
    this.title = title;
    this.remedy = remedy;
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
  const { title = 'That did not work', remedy } = error instanceof Failure ? error : {};
  void ask(title, messageOf(error), remedy ? [remedy.title, 'OK'] : ['OK']).then(
    (choice) => choice === remedy?.title && remedy?.run(),
  );
}
