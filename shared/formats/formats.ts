import type { Format } from './format.ts';
import { levelFormat } from './level-format.ts';
import { looksLikeMap, mapFormat } from './map/map-format.ts';
import { glbFormat, gltfFormat, objFormat } from './mesh-formats.ts';

export const FORMATS: readonly Format[] = [levelFormat, mapFormat, glbFormat, gltfFormat, objFormat];

export const formatOf = (fileName: string): Format | undefined =>
  FORMATS.find(({ extension }) => fileName.toLowerCase().endsWith(extension));

/** What text is read as: a map if its name says so, or if it has no name and looks like one. Else a level. */
export const sourceFormatOf = (text: string, fileName?: string): typeof levelFormat | typeof mapFormat =>
  (fileName === undefined ? looksLikeMap(text) : formatOf(fileName) === mapFormat) ? mapFormat : levelFormat;
