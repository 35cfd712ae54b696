import type { Format } from './format.ts';
import { levelFormat } from './level-format.ts';

export const FORMATS: readonly Format[] = [levelFormat];

export const formatOf = (fileName: string): Format | undefined =>
  FORMATS.find(({ extension }) => fileName.toLowerCase().endsWith(extension));
