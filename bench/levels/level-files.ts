import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { sourceFormatOf } from '../../shared/formats/formats.ts';
import { describeProblem } from '../../shared/level/read.ts';
import { perAxis, ZERO } from '../../shared/math/vector.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import { runNow } from '../../shared/work/steps.ts';
import type { Site } from './paths.ts';
import { generateScene, type SceneName } from './scenes.ts';

export interface LevelFile {
  readonly name: string;
  /** Absent for a level that was not generated. */
  readonly scene?: SceneName;
  readonly solids: number;
  readonly path: string;
  readonly site: Site;
}

/** Generated levels, each written once into a scratch folder. */
export class LevelFiles {
  readonly #folder: string;
  readonly #written = new Map<string, LevelFile>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  get(scene: SceneName, solids: number): LevelFile {
    const path = join(this.#folder, `${scene}-${solids}.level.json`);
    let level = this.#written.get(path);
    if (!level) {
      const { text, site } = generateScene(scene, solids);
      writeFileSync(path, text);
      this.#written.set(path, (level = { name: scene, scene, solids, path, site }));
    }
    return level;
  }
}

/** Any level. Its "street" crosses its middle, at the height of the floor under most of its solids. */
export function givenLevel(path: string): LevelFile {
  const text = readFileSync(path, 'utf8');
  const result = runNow(sourceFormatOf(text, path).read(text, {}));
  if (!result.ok) throw new Error(describeProblem(result.problem));
  const solids = result.document.solids();
  if (solids.length === 0) throw new Error('It has no solids to draw.');
  return { name: basename(path), solids: solids.length, path: resolve(path), site: siteOf(solids) };
}

function siteOf(solids: readonly Solid[]): Site {
  const [low, high] = [-1, 1].map((side) =>
    perAxis((axis) => {
      const faces = Float64Array.from(
        solids,
        ({ position, size = ZERO }) => position[axis] + (side * size[axis]) / 2,
      );
      // A few strays should not move the site.
      return faces.toSorted()[Math.round((0.5 + 0.48 * side) * (solids.length - 1))];
    }),
  );
  return {
    centre: [(low[0] + high[0]) / 2, low[1], (low[2] + high[2]) / 2],
    halfWidth: Math.max(high[0] - low[0], high[2] - low[2]) / 2,
    streetOffset: 0,
    turnDegrees: 0,
  };
}
