import { mapExtension } from '../../host/files.ts';
import type { Format } from '../format.ts';
import { readMapSteps } from './read-map.ts';

export const mapFormat = {
  extension: mapExtension,
  title: 'Quake map',
  options: ['scale'],
  read: readMapSteps,
  write: async (request) => (await import('./write-map.ts')).writeMapSteps(request),
} satisfies Format;

/** A map starts with a comment, a version, or a brace and then a key with no colon after it. No JSON does. */
export const looksLikeMap = (text: string): boolean =>
  /^\s*(?:(?:\/\/|;)[^\r\n]*[\r\n]\s*)*(?:Version\s+\d|\{\s*(?:(?:\/\/|;)[^\r\n]*[\r\n]\s*)*(?:\{|"[^"]*"\s*"))/.test(
    text.slice(0, 100_000),
  );
