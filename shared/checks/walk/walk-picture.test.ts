import { expect, test } from 'vitest';
import { metricsOf } from '../../level/players.ts';
import { formBoxOf } from '../../solids/kinds.ts';
import { Checker } from '../checker.ts';
import { box, FLOOR, levelOf } from '../testing/courses.ts';
import { PICTURE_FLOATS } from './walk-picture.ts';

test('a hidden roof is not coloured, so the floor under it shows', async () => {
  const document = levelOf({ solids: [FLOOR, box([-3, 3, -6], [3, 4, 6])], spawn: [0, 0, 0] });
  const checker = new Checker();
  const order = {
    player: metricsOf(document.settings),
    markers: document.markers(),
    movers: [],
    wantsPicture: true,
  };
  const heightsWith = async (hidden: true | undefined) => {
    const [floor, roof] = document.solids();
    const slots = [floor, { ...roof, hidden }].map((solid, slot) => ({ slot, solid, box: formBoxOf(solid) }));
    checker.update({ slots, models: [] });
    const { corners } = (await checker.run(order)).picture!;
    return new Set(corners.filter((_, at) => at % PICTURE_FLOATS === 1).map((height) => height + 0));
  };
  expect(await heightsWith(undefined)).toEqual(new Set([0, 4]));
  expect(await heightsWith(true)).toEqual(new Set([0]));
});
