import { reachOf } from '../../math/bounds.ts';
import { add, dot, scale, type Vec3 } from '../../math/vector.ts';
import { blocks } from '../../solids/solid.ts';
import { stairs, stepCountOf } from '../../solids/stairs.ts';
import { fixOf, metres, titleOf, type Check, type Finding, type Surroundings } from '../check.ts';
import { footOfStairs } from '../climbs.ts';
import type { Placed } from '../level-index.ts';
import { worldPiecesOf } from '../pieces.ts';
import { strike } from '../probes.ts';
import { SLACK_METRES } from '../walk/body.ts';

/** Blocks with deeper treads or higher risers are terraces or platforms, which are for jumping. */
const MOST_TREAD_METRES = 0.8;
const MOST_RISER_METRES = 0.8;
const EVEN_METRES = 0.02;

function ofStairs({ solid }: Placed, { player }: Surroundings): Finding[] {
  const height = solid.size![1];
  const riser = height / stepCountOf(solid as Parameters<typeof stepCountOf>[0]);
  const foot =
    !player.stairsAsRamps && riser > player.step + SLACK_METRES && footOfStairs(worldPiecesOf(solid), player);
  if (!foot) return [];
  const stepHeight = Number((height / Math.ceil(height / player.step - 1e-9)).toFixed(4));
  const message = `${titleOf(solid)} has steps of ${metres(riser)}, and the player steps up ${metres(player.step)}.`;
  const fix = player.step >= 0.05 ? fixOf(solid, 'Add steps', { stepHeight }) : undefined;
  return [{ message, position: foot, ids: [solid.id], approaches: [foot], fix }];
}

/** A block that is the first of three or more even steps. */
function ofBlock({ solid, box }: Placed, { player, index, neighbours }: Surroundings): Finding[] {
  const top = box.centre[1] + reachOf(box, 1);
  const riseTo = ({ box: other }: Placed): number => other.centre[1] + reachOf(other, 1) - top;
  const next = neighbours.find(
    (other) => riseTo(other) > player.step + SLACK_METRES && riseTo(other) <= MOST_RISER_METRES,
  );
  if (!next || box.basis[1][1] < 1) return [];
  const riser = riseTo(next);
  const raised = (point: Vec3, steps: number): Vec3 => [point[0], top + steps * riser, point[2]];
  const isGround = (point: Vec3, steps: number): boolean =>
    Math.abs((strike(index, raised(point, steps + 0.5), [0, -1, 0], riser)?.distance ?? 0) - riser / 2) <
    EVEN_METRES;
  return [0, 2].flatMap((axis) =>
    [1, -1].flatMap((sign) => {
      const way = scale(box.basis[axis], sign);
      const edge = add(box.centre, scale(way, -box.halfSize[axis]));
      const ahead = (by: number): Vec3 => add(edge, scale(way, by));
      const face =
        2 * box.halfSize[2 - axis] >= player.width &&
        strike(index, raised(edge, 0.5), way, MOST_TREAD_METRES);
      if (!face || dot(face.normal, way) > -0.99 || face.distance < 0.1) return [];
      const tread = face.distance;
      const foot = raised(ahead(-1.5 * tread), -1);
      if (!isGround(foot, -1) || ![0, 1, 2].every((step) => isGround(ahead((step + 0.5) * tread), step)))
        return [];
      const message = `The steps from ${titleOf(solid)} are ${metres(riser)} high, and the player steps up ${metres(player.step)}.`;
      return { message, position: raised(edge, 0), ids: [solid.id, face.solid.id], approaches: [foot] };
    }),
  );
}

export const highStep: Check = {
  id: 'step-too-high',
  title: 'Steps too high',
  severity: 'warning',
  ofSolid(subject, surroundings) {
    if (!blocks(subject.solid)) return [];
    if (subject.solid.kind === stairs.id) return ofStairs(subject, surroundings);
    return subject.solid.kind === 'block' ? ofBlock(subject, surroundings) : [];
  },
};
