import type { Marker } from '../../solids/marker.ts';
import { crouchHeightOf } from '../../level/players.ts';
import { titleOf, type Check, type Finding, type Walk } from '../check.ts';
import { obstacleIn } from '../walk/jump.ts';
import type { NavMesh } from '../walk/nav-mesh.ts';
import { planOf, type Obstacle } from '../walk/obstacle.ts';
import { landingUnder } from '../walk/reach.ts';

/** A player that only grazes a wall is pushed off it. */
const GRAZE_SHARE = 0.8;

async function solidAround(mesh: NavMesh, { position }: Marker): Promise<Obstacle | undefined> {
  const { radius, step, knee, player } = mesh.body;
  const point = planOf(position);
  const [{ obstacles }] = await mesh.tilesAt(point, 0);
  const trunk = { radius: GRAZE_SHARE * radius, height: crouchHeightOf(player) - knee };
  const legs = { radius: 0.01, height: knee - step + 0.01 };
  return (
    obstacleIn(obstacles, trunk, [point, point], position[1] + knee) ??
    obstacleIn(obstacles, legs, [point, point], position[1] + step)
  );
}

async function eachSpawn(
  { spawns }: Walk,
  judge: (spawn: Marker) => Promise<Finding | undefined>,
): Promise<Finding[]> {
  const findings = [];
  for (const spawn of spawns) findings.push(await judge(spawn));
  return findings.filter((finding) => finding !== undefined);
}

export const noSpawn: Check = {
  id: 'no-spawn',
  title: 'No spawn',
  severity: 'error',
  ofWalk: async ({ spawns, goals }) =>
    spawns.length === 0 && goals.length > 0
      ? [
          {
            message: 'The level has a goal, but no spawn to start from.',
            position: goals[0].position,
            ids: goals.map(({ id }) => id),
          },
        ]
      : [],
};

export const spawnInSolid: Check = {
  id: 'spawn-in-solid',
  title: 'Spawn inside a solid',
  severity: 'error',
  ofWalk: (walk) =>
    eachSpawn(walk, async (spawn) => {
      const solid = await solidAround(walk.mesh, spawn);
      return (
        solid && {
          message: `The spawn ${titleOf(spawn)} is inside a solid.`,
          position: spawn.position,
          ids: [spawn.id, solid.id],
        }
      );
    }),
};

export const spawnOverNothing: Check = {
  id: 'spawn-over-nothing',
  title: 'Spawn over nothing',
  severity: 'error',
  ofWalk: (walk) =>
    eachSpawn(walk, async (spawn) =>
      (await landingUnder(walk.mesh, spawn.position)) || (await solidAround(walk.mesh, spawn))
        ? undefined
        : {
            message: `The spawn ${titleOf(spawn)} has no ground under it to stand on.`,
            position: spawn.position,
            ids: [spawn.id],
          },
    ),
};
