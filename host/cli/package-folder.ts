import { join } from 'node:path';

/** Two folders up, from this source file and from its bundle in `dist/cli` alike. */
export const packageFolder = join(import.meta.dirname, '..', '..');
