import { levelExtension } from '../../shared/host/files.ts';
import { writeSnapshot } from '../../shared/level/write.ts';
import { levelStem } from './choose-file.ts';
import { openLevel } from './open-level.ts';
import { settlePendingField } from './pending-field.ts';

/** Time for the browser to ask where the file should go. */
const KEPT_MS = 60_000;

/** The way out that needs no server. The level stays unsaved. */
export const DOWNLOAD = {
  title: 'Download a Copy',
  run(): void {
    settlePendingField();
    const text = writeSnapshot(openLevel().history.committed());
    const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    Object.assign(document.createElement('a'), { href, download: levelStem() + levelExtension }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  },
};
