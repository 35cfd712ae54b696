import type { LevelSettings } from '../change.ts';
import { SETTINGS_TYPE } from '../format/level.ts';
import type { Identified } from './versions.ts';

/** The keys of the settings that hold records with ids. */
export const SETTINGS_LISTS: readonly string[] = SETTINGS_TYPE.fields
  .filter(({ type }) => type.schema.type === 'array')
  .map(({ key }) => key);

export const listIn = (settings: LevelSettings, list: string): readonly Identified[] =>
  settings[list as keyof LevelSettings] as readonly Identified[];

export const nounOfList = (list: string): string => list.replace(/s$/, '');
