import { PRODUCT } from '../arena.ts';
import { mapLevel } from '../levels/map-level.ts';
import { costsAtMost, milliseconds } from '../report.ts';
import { medianLoad } from './load.ts';
import { TARGET_SOLIDS, type Measure } from './measure.ts';

export const mapLoad: Measure = {
  id: 'map',
  usualLevel: mapLevel,
  async run(trial) {
    const map = await medianLoad(trial, PRODUCT);
    const city = await medianLoad(
      { ...trial, level: trial.arena.levels.get('city', TARGET_SOLIDS) },
      PRODUCT,
    );
    return [
      {
        measure: 'Map text to first full frame',
        product: milliseconds(map),
        against: `the city, ${milliseconds(city)}`,
        ...costsAtMost(map, city, 1),
      },
    ];
  },
};
