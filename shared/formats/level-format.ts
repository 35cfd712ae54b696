import { levelExtension } from '../host/files.ts';
import { readLevelSteps } from '../level/read.ts';
import { writeLevelSteps } from '../level/write.ts';
import type { Steps } from '../work/steps.ts';
import type { Format, Written } from './format.ts';

function* asFile(name: string, text: Steps<string>): Steps<Written> {
  return { files: [{ name, contents: yield* text }], notes: [] };
}

export const levelFormat = {
  extension: levelExtension,
  title: 'Formwork level',
  options: [],
  *read(text, _options) {
    const read = yield* readLevelSteps(text);
    return read.ok ? { ...read, notes: [] } : read;
  },
  write: async ({ document, name }) => asFile(name, writeLevelSteps(document)),
} satisfies Format;
