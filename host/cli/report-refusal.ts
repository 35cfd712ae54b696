import { TooIntricate } from '../../shared/carving/too-intricate.ts';
import { Refusal } from '../refusal.ts';
import { exitCodes } from './exit-codes.ts';

/** Any other error is a fault of ours, and keeps its stack. */
export function reportRefusal(error: unknown): void {
  if (!(error instanceof Refusal || error instanceof TooIntricate)) throw error;
  console.error(error.message);
  process.exitCode = exitCodes.badInput;
}
