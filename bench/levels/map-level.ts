import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeMapSteps } from '../../shared/formats/map/write-map.ts';
import { LevelDocument } from '../../shared/level/document.ts';
import { newSolid } from '../../shared/level/new-solid.ts';
import { BOX_FACE_NAMES } from '../../shared/solids/box-faces.ts';
import { runNow } from '../../shared/work/steps.ts';
import { givenLevel, type LevelFile } from './level-files.ts';

/** As many as a large Quake level has. */
const MAP_BRUSHES = 4200;
const ROW = 65;

/** A quarter of its brushes are turned, each its own way, and every face has an alignment of its own. */
export function mapLevel(folder: string): LevelFile {
  const document = new LevelDocument();
  for (let at = 0; at < MAP_BRUSHES; at++) {
    const faces = BOX_FACE_NAMES.map((face, side) => [
      face,
      { material: side % 3 ? undefined : 'brown', alignment: [(at + side) / 7, at % 64, 0, 1, 1] },
    ]);
    document.load(
      newSolid('block', {
        id: String(at),
        position: [4 * (at % ROW), 0, 4 * Math.floor(at / ROW)],
        rotation: [0, at % 4 === 0 ? 1 + at / 50 : 0, 0],
        size: [1 + (at % 5) / 2, 1 + (at % 7), 1 + (at % 3)],
        faces: Object.fromEntries(faces),
      }),
    );
  }
  const [{ name, contents }] = runNow(writeMapSteps({ document, name: 'generated.map' })).files;
  writeFileSync(join(folder, name), contents);
  return givenLevel(join(folder, name));
}
