import type { LevelSettings } from '../../level/change.ts';
import { idSource } from '../../level/free-id.ts';
import { paletteOf } from '../../level/materials.ts';
import { isAid, type Marker } from '../../solids/marker.ts';
import { isMesh } from '../../solids/mesh.ts';
import type { Role, Solid } from '../../solids/solid.ts';
import { isTerrain } from '../../solids/terrain.ts';
import type { Steps } from '../../work/steps.ts';
import type { WriteRequest, Written } from '../format.ts';
import { BrushWriter } from './brush-writer.ts';
import { homesOf, type Entity, type Home } from './entity-tree.ts';
import { keyLines, valueOf } from './keys.ts';
import { keysOfMarker } from './point-entities.ts';
import { Summary } from './summary.ts';
import { USUAL_SCALE } from './units.ts';

/** How a map says a role that a solid's own textures and entity do not. */
const ROLE_FORMS: Readonly<Record<Role, { readonly classname?: string; readonly texture?: string }>> = {
  solid: {},
  collider: { texture: 'clip' },
  trigger: { classname: 'trigger_multiple', texture: 'trigger' },
  decoration: { classname: 'func_illusionary' },
};

const SOLIDS_PER_STEP = 32;

/** Writes the level as it is at this call: edits made between the steps do not reach the text. */
export function writeMapSteps({
  document,
  name,
  scale = USUAL_SCALE,
}: Pick<WriteRequest, 'document' | 'name' | 'scale'>): Steps<Written> {
  return write(name, document.settings, document.solids(), document.markers(), scale);
}

function* write(
  name: string,
  settings: LevelSettings,
  solids: readonly Solid[],
  markers: readonly Marker[],
  unitsPerMetre: number,
): Steps<Written> {
  const summary = new Summary();
  const writer = new BrushWriter(paletteOf(settings.materials).keys(), unitsPerMetre, summary);
  const world: Entity = { keys: worldKeys(settings), brushes: [] };
  const homes = homesOf(settings.groups, world, summary);
  const entities = new Set(Array.from(homes.values(), ({ entity }) => entity));

  for (const [index, solid] of solids.entries()) {
    if (isMesh(solid)) summary.count('model');
    else if (isTerrain(solid)) summary.count('terrain');
    else entities.add(addSolid(solid, homes.get(solid.group)!, writer, summary));
    if (index % SOLIDS_PER_STEP === 0) yield index / solids.length;
  }
  for (const { entity, isBrushEntity } of new Set(homes.values())) {
    if (!isBrushEntity || entity.brushes.length > 0 || entity.keys.classname === 'func_group') continue;
    entities.delete(entity);
    summary.count('emptyEntity');
  }
  const uniqueName = idSource();
  for (const marker of markers) {
    if (isAid(marker)) summary.count('aid');
    else
      entities.add({
        keys: { ...keysOfMarker(marker, unitsPerMetre, uniqueName), ...homes.get(marker.group)!.membership },
        brushes: [],
      });
  }
  settings.bookmarks.forEach(() => summary.count('bookmark'));
  settings.timeline.tracks.forEach(() => summary.count('track'));

  let contents = `// Game: ${gameOf(solids)}\n`;
  for (const [index, { keys, brushes }] of [...entities].entries()) {
    contents += `// entity ${index}\n{\n${keyLines(keys)}`;
    for (const [at, brush] of brushes.entries()) contents += `// brush ${at}${brush}`;
    contents += '}\n';
  }
  return { files: [{ name, contents }], notes: summary.notes() };
}

/** TrenchBroom reads flags only in a map that says that it has them. */
const gameOf = (solids: readonly Solid[]): string =>
  solids.some(({ faces }) => faces && Object.values(faces).some(({ flags = [] }) => flags.length > 1))
    ? 'Quake 2\n// Format: Quake2 (Valve)'
    : 'Quake\n// Format: Valve';

function worldKeys({ name, properties }: LevelSettings): Entity['keys'] {
  const isRenamed = name !== undefined && name !== valueOf(properties, 'message');
  return { ...properties, classname: 'worldspawn', mapversion: '220', ...(isRenamed && { message: name }) };
}

/** Returns the entity that took its brushes, which may be a new one. */
function addSolid(solid: Solid, home: Home, writer: BrushWriter, summary: Summary): Entity {
  const pieces = writer.piecesOf(solid);
  if (pieces.length === 0) {
    summary.count('nothingLeft');
    return home.entity;
  }
  const ownClass = valueOf(solid.properties, 'classname');
  const givenClass = ownClass || (home.isBrushEntity ? String(home.entity.keys.classname) : undefined);
  const isImplied = writer.roleIn(givenClass ?? '', solid, pieces) === solid.role;
  const keepsClass = givenClass !== undefined && !/^func_(?:group|detail)/.test(givenClass);
  const form = isImplied || keepsClass ? {} : ROLE_FORMS[solid.role];
  if (!isImplied && !form.classname && !form.texture) summary.count('role');

  const classname = form.classname ?? ownClass;
  if (!classname && solid.properties) summary.count('solidProperties');
  const entity = classname
    ? { keys: { ...solid.properties, classname, ...home.membership }, brushes: [] }
    : home.entity;
  const comment = solid.name ? ` ${JSON.stringify(solid.name)}` : '';
  for (const piece of pieces) entity.brushes.push(`${comment}\n${writer.write(solid, piece, form.texture)}`);
  return entity;
}
