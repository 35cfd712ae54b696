import { crouchHeightOf } from '../../level/players.ts';
import { metres, titleOf, type Check } from '../check.ts';
import { passagesOf } from '../passages.ts';
import { SLACK_METRES } from '../walk/body.ts';

export const lowCeiling: Check = {
  id: 'ceiling-too-low',
  title: 'Ceilings too low',
  severity: 'warning',
  ofSolid(subject, surroundings) {
    const { player } = surroundings;
    return passagesOf(subject, surroundings)
      .filter(
        ({ height, width, ceiling }) =>
          ceiling === subject.solid && height < player.height - SLACK_METRES && width > player.width,
      )
      .map(({ height, position, approaches }) => {
        const outcome = height < crouchHeightOf(player) ? 'cannot pass even crouching' : 'must crouch';
        const message = `The way under ${titleOf(subject.solid)} is ${metres(height)} high, so the ${metres(player.height)} player ${outcome}.`;
        return { message, position, approaches, ids: [subject.solid.id] };
      });
  },
};
