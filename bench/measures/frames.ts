import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PRODUCT, type ContenderName } from '../arena.ts';
import { posesAlong, type PathName, type Pose } from '../levels/paths.ts';
import { SCENE_NAMES } from '../levels/scenes.ts';
import type { FrameTime } from '../page/canvas.ts';
import { RASTERISER_NAMES, type Rasteriser } from '../rasterisers.ts';
import { median } from '../report.ts';
import type { Session } from '../session.ts';
import {
  againstFastest,
  inTurn,
  TARGET_SOLIDS,
  type Measure,
  type PeerTimes,
  type Trial,
} from './measure.ts';

const FRAME_FACTORS: Record<Rasteriser, Record<PathName, number>> = {
  swiftshader: { street: 8, aerial: 4 },
  llvmpipe: { street: 4, aerial: 2 },
};
const SCRIPT_FACTOR = 50;

export async function medianFrame(session: Session, trial: Trial, path: PathName): Promise<FrameTime> {
  const along = (count: number): Pose[] => posesAlong(path, trial.level.site, count);
  const times = await session.probe('timeFrames', along(trial.poses + 1), along(trial.poses));
  return {
    frame: median(times.map(({ frame }) => frame)),
    script: median(times.map(({ script }) => script)),
  };
}

/** For each of the trial's paths. */
function timePaths(trial: Trial, name: ContenderName): Promise<FrameTime[]> {
  const { arena, rasteriser, level, paths, pictures } = trial;
  return arena.withContender(name, rasteriser, async (session) => {
    await session.open(level);
    return inTurn(paths, async (path) => {
      if (pictures) {
        const url = await session.probe('photograph', posesAlong(path, level.site, 1)[0]);
        const file = `${[level.name, level.solids, path, rasteriser, name].join('-')}.png`;
        await mkdir(pictures, { recursive: true });
        await writeFile(join(pictures, file), url.split(',')[1], 'base64');
      }
      return medianFrame(session, trial, path);
    });
  });
}

export const frames: Measure = {
  id: 'frames',
  rasterisers: RASTERISER_NAMES,
  scenes: SCENE_NAMES,
  sizes: [1000, 10_000, TARGET_SOLIDS],
  async run(trial) {
    const [product, ...peers] = await inTurn([PRODUCT, ...trial.peers] as const, (name) =>
      timePaths(trial, name),
    );
    return trial.paths.flatMap((path, at) => {
      const peerTimes = (part: keyof FrameTime): PeerTimes =>
        trial.peers.map((name, peer) => [name, peers[peer][at][part]]);
      const meshScript = peerTimes('script').filter(([name]) => name === 'mesh-per-solid');
      return [
        againstFastest(
          `Frame, ${path}`,
          product[at].frame,
          peerTimes('frame'),
          FRAME_FACTORS[trial.rasteriser][path],
        ),
        againstFastest(`Script per frame, ${path}`, product[at].script, meshScript, SCRIPT_FACTOR),
      ];
    });
  },
};
