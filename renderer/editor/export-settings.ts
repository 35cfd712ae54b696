import { DEFAULT_ENGINE, ENGINES, type Engine, type Format } from '../../shared/formats/format.ts';
import { FORMATS } from '../../shared/formats/formats.ts';
import { isScale, USUAL_SCALE } from '../../shared/formats/map/units.ts';
import { isTolerance } from '../../shared/formats/terrain/tolerance.ts';
import { EXPORT_EXTENSIONS } from '../../shared/host/files.ts';
import { isObject } from '../../shared/level/value-types.ts';
import { openLevel, useLevel, type OpenLevel } from './open-level.ts';
import { preference } from './preferences.ts';

export interface ExportSettings {
  readonly extension: string;
  readonly engine: Engine;
  readonly selection: boolean;
  readonly merged: boolean;
  readonly scale: number;
  readonly tolerance?: number;
}

export interface PastExport {
  /** The paths of the level, unless it was untitled, and of what was written. */
  readonly level?: string;
  readonly target: string;
  readonly settings: ExportSettings;
}

export const EXPORT_FORMATS: readonly Format[] = EXPORT_EXTENSIONS.flatMap((extension) =>
  FORMATS.filter((format) => format.extension === extension),
);

export const formatIn = ({ extension }: ExportSettings): Format =>
  EXPORT_FORMATS.find((format) => format.extension === extension)!;

/** Whatever is missing or wrong takes its default. */
export function exportSettingsOf(stored: unknown): ExportSettings {
  const { extension, engine, selection, merged, scale, tolerance } = isObject(stored)
    ? stored
    : ({} as Record<string, unknown>);
  return {
    extension: (EXPORT_FORMATS.find((format) => format.extension === extension) ?? EXPORT_FORMATS[0])
      .extension,
    engine: ENGINES.find((each) => each === engine) ?? DEFAULT_ENGINE,
    selection: selection === true,
    merged: merged === true,
    scale: isScale(scale) ? scale : USUAL_SCALE,
    tolerance: isTolerance(tolerance) ? tolerance : undefined,
  };
}

const MOST_REMEMBERED = 50;

/** The last export of each level, newest first. */
const pastExports = preference('exports', (stored): PastExport[] =>
  (Array.isArray(stored) ? stored : []).filter(isObject).flatMap(({ level, target, settings }) =>
    typeof target === 'string'
      ? {
          level: typeof level === 'string' ? level : undefined,
          target,
          settings: exportSettingsOf(settings),
        }
      : [],
  ),
);

/** An untitled level has no path to be known by. */
const whileUntitled = new WeakMap<OpenLevel, PastExport>();

export function lastExport(): PastExport | undefined {
  const path = useLevel.getState().file?.path;
  const stored = path === undefined ? undefined : pastExports.get().find(({ level }) => level === path);
  return stored ?? whileUntitled.get(openLevel());
}

/** A level's first export starts from the newest of any level, since a team keeps to one engine. */
export const startingSettings = (): ExportSettings =>
  lastExport()?.settings ?? { ...exportSettingsOf(pastExports.get()[0]?.settings), selection: false };

export function rememberExport(level: OpenLevel, past: PastExport): void {
  if (past.level === undefined) whileUntitled.set(level, past);
  const others = pastExports.get().filter((other) => other.level !== past.level);
  pastExports.set([past, ...others].slice(0, MOST_REMEMBERED));
}
