import type { Format } from './format.ts';
import { levelFormat } from './level-format.ts';
import { mapFormat } from './map/map-format.ts';

export const FORMATS: readonly Format[] = [levelFormat, mapFormat];

export const formatOf = (fileName: string): Format | undefined =>
  FORMATS.find(({ extension }) => fileName.toLowerCase().endsWith(extension));
