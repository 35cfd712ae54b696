import { poseOutOf, type Pose } from '../../level/pose.ts';
import type { Track } from '../../level/timeline/timeline.ts';
import { isMarker } from '../../solids/marker.ts';
import { during, type Steps } from '../../work/steps.ts';
import type { WriteRequest, Written } from '../format.ts';
import { posedVertices } from '../scene/baking.ts';
import type { Look } from '../scene/looks.ts';
import { safeName } from '../scene/names.ts';
import { PROFILES } from '../scene/profiles.ts';
import { NO_PARENT } from '../scene/scene-builder.ts';
import { noteOn, titleOfTrack, prepareScene, type Scene } from '../scene/scene.ts';
import { TextChunks } from '../text-chunks.ts';

const LINES_PER_STEP = 2000;

const rounded = (value: number): number => Math.round(value * 1e6) / 1e6;
const writeVector = (text: TextChunks, values: Float64Array, at: number): TextChunks =>
  text.triple(rounded(values[at]), rounded(values[at + 1]), rounded(values[at + 2]), ' ');

export async function writeObj(request: WriteRequest): Promise<Steps<Written>> {
  const { tracks } = request.document.settings.timeline;
  const building = await prepareScene(request, PROFILES.blender);
  // Spaces part the files in an `mtllib` line.
  const library = `${request.name.replace(/\.obj$/i, '').replace(/[\s#\\]/g, '_')}.mtl`;
  return (function* (): Steps<Written> {
    const scene = yield* during(0, 0.3, building);
    const text = new TextChunks();
    text.write(`# ${safeName(scene.settings.name || 'Level')}, from Formwork. Metres, with Y up.\n`);
    text.write(`mtllib ${library}\n`);
    yield* during(0.3, 0.95, writeObjects(scene, text));
    const files = [
      { name: request.name, contents: yield* during(0.95, 1, text.toBytes()) },
      { name: library, contents: `# From Formwork.\n${scene.looks.all.map(materialText).join('')}` },
    ];
    return { files, notes: [...scene.notes, ...lossesOf(scene, tracks)] };
  })();
}

function* writeObjects({ nodes, looks }: Scene, text: TextChunks): Steps<void> {
  const poses: Pose[] = [];
  let firstVertex = 1;
  let lines = 0;
  for (const [index, { name, parent, pose, mesh, material }] of nodes.entries()) {
    poses.push(parent === NO_PARENT ? pose : poseOutOf(poses[parent], pose));
    if (!mesh) continue;
    text.write(`o ${name}\n`);
    for (const part of mesh.parts) {
      const { positions, normals, uvs } = posedVertices(part, mesh.stretch, poses[index]);
      for (let vertex = 0; 3 * vertex < positions.length; vertex++) {
        writeVector(text.write('v '), positions, 3 * vertex);
        // In OBJ, V runs up.
        text
          .write('\nvt ')
          .number(rounded(uvs[2 * vertex]))
          .write(' ')
          .number(rounded(-uvs[2 * vertex + 1]));
        writeVector(text.write('\nvn '), normals, 3 * vertex).write('\n');
        if (++lines % LINES_PER_STEP === 0) yield index / nodes.length;
      }
      text.write(`usemtl ${looks.of(part.finish, material).name}\n`);
      for (let at = 0; at < part.indices.length; at += 3) {
        text.write('f');
        for (let corner = at; corner < at + 3; corner++) {
          const vertex = firstVertex + part.indices[corner];
          text.write(' ').triple(vertex, vertex, vertex, '/');
        }
        text.write('\n');
        if (++lines % LINES_PER_STEP === 0) yield index / nodes.length;
      }
      firstVertex += positions.length / 3;
    }
  }
}

const materialText = ({ name, colour, style }: Look): string =>
  `\nnewmtl ${name}\nKd ${colour.map(rounded).join(' ')}\nKs 0 0 0\nd ${style === 'unseen' ? 0 : 1}\nillum 1\n`;

function lossesOf({ nodes }: Scene, tracks: readonly Track[]): string[] {
  const [markers, groups, properties, unseen]: string[][] = [[], [], [], []];
  for (const { source, mesh, material } of nodes) {
    if (!source) continue;
    if (!('kind' in source)) groups.push(source.id);
    else if (isMarker(source)) markers.push(source.id);
    else if (source.properties) properties.push(source.id);
    if (mesh && material === undefined) unseen.push(source.id);
  }
  return Object.entries({
    'Left out, as OBJ has no markers or lights': markers,
    'Groups left out, with their solids kept, as OBJ has no hierarchy': groups,
    'Properties left out, as OBJ has none': properties,
    'Written with a clear material, as OBJ has no triggers or colliders': unseen,
    'The timeline is left out, as OBJ has no animation': tracks.map(titleOfTrack),
  }).flatMap(([text, ids]) => (ids.length > 0 ? noteOn(text, ids) : []));
}
