import { ENGINES } from '../../shared/formats/format.ts';
import { isScale, SCALE_RANGE } from '../../shared/formats/map/units.ts';
import { isTolerance, TOLERANCE_RANGE } from '../../shared/formats/terrain/tolerance.ts';
import { levelStem } from '../editor/choose-file.ts';
import { exportContents } from '../editor/export-contents.ts';
import { EXPORT_FORMATS, exportSettingsOf } from '../editor/export-settings.ts';
import { choiceArgument, flagArgument, objectArgument, refuse, textArgument } from './arguments.ts';
import type { FormworkApi } from './formwork-api.ts';

const KEYS = ['format', 'engine', 'selection', 'merged', 'scale', 'tolerance', 'name'];

export const exportCall: FormworkApi['export'] = async (options = {}) => {
  const usual = exportSettingsOf({});
  const {
    format = usual.extension.slice(1),
    engine = usual.engine,
    selection = usual.selection,
    merged = usual.merged,
    scale = usual.scale,
    tolerance,
    name = levelStem(),
  } = objectArgument('The options', options, KEYS);
  const formats = EXPORT_FORMATS.map(({ extension }) => extension.slice(1));
  const settings = {
    extension: `.${choiceArgument('format', format, formats)}`,
    engine: choiceArgument('engine', engine, ENGINES),
    selection: flagArgument('selection', selection),
    merged: flagArgument('merged', merged),
    scale: isScale(scale) ? scale : refuse('scale', `a number ${SCALE_RANGE}`, scale),
    tolerance:
      tolerance === undefined || isTolerance(tolerance)
        ? tolerance
        : refuse('tolerance', `a number ${TOLERANCE_RANGE}`, tolerance),
  };
  return exportContents(settings, textArgument('name', name) + settings.extension);
};
