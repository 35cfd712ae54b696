import { metres, titleOf, type Check } from '../check.ts';
import { passagesOf } from '../passages.ts';
import { SLACK_METRES } from '../walk/body.ts';

export const narrowGap: Check = {
  id: 'gap-too-narrow',
  title: 'Gaps too narrow',
  severity: 'warning',
  ofSolid(subject, surroundings) {
    const { player } = surroundings;
    return (
      passagesOf(subject, surroundings)
        // Under half the player's width, or well under its height, it is a slit and no door.
        .filter(
          ({ width, height }) =>
            width < player.width + SLACK_METRES &&
            width >= player.width / 2 &&
            height >= 0.75 * player.height,
        )
        .filter(({ walls }) => walls.includes(subject.solid))
        .map(({ width, position, approaches, walls }) => {
          const sides = [...new Set(walls)];
          const way = `${sides.length > 1 ? 'between' : 'through'} ${sides.map(titleOf).join(' and ')}`;
          const message = `The way ${way} is ${metres(width)} wide, and the player needs more than ${metres(player.width)}.`;
          return { message, position, approaches, ids: sides.map(({ id }) => id) };
        })
    );
  },
};
