import { RADIANS_PER_DEGREE } from '../../math/rotation.ts';
import type { Vec3 } from '../../math/vector.ts';
import { blocks } from '../../solids/solid.ts';
import { titleOf, type Check, type Finding } from '../check.ts';
import { climbOf, footOfStairs } from '../climbs.ts';
import { worldPiecesOf } from '../pieces.ts';

/** Anything steeper is a buttress or a wall. */
const STEEPEST_MEANT_DEGREES = 70;

export const steepSlope: Check = {
  id: 'slope-too-steep',
  title: 'Slopes too steep',
  severity: 'warning',
  ofSolid({ solid, box }, { player }) {
    const judge = (degrees: number, approaches: readonly Vec3[]): Finding[] => {
      if (degrees <= player.slope + 0.001 || degrees > STEEPEST_MEANT_DEGREES) return [];
      const message = `${titleOf(solid)} rises at ${Number(degrees.toFixed(1))}°, and the player climbs ${player.slope}°.`;
      return [{ message, position: approaches[0], ids: [solid.id], approaches }];
    };
    if (!blocks(solid)) return [];
    if (solid.kind === 'stairs' && player.stairsAsRamps && solid.turn === 0) {
      const foot = footOfStairs(worldPiecesOf(solid), player);
      return foot ? judge(Math.atan2(solid.size![1], solid.size![2]) / RADIANS_PER_DEGREE, [foot]) : [];
    }
    const isRamp = solid.kind === 'ramp';
    const isPlank = (solid.kind === 'block' || solid.kind === 'plane') && box.basis[1][1] < 1;
    return (isRamp || isPlank ? worldPiecesOf(solid) : []).flatMap((piece) =>
      piece.faces.flatMap((face) => {
        const climb = face.side.normal[1] > 0 && climbOf(piece, face, player);
        if (!climb || climb.head[1] - climb.foot[1] <= player.step) return [];
        // A tilted block is a ramp only if it leads to more ground.
        return judge(
          Math.acos(face.side.normal[1]) / RADIANS_PER_DEGREE,
          isRamp ? [climb.foot] : [climb.foot, climb.head],
        );
      }),
    );
  },
};
