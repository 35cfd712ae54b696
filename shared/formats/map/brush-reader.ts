import { paletteOf, type Material } from '../../level/materials.ts';
import { newSolid } from '../../level/new-solid.ts';
import type { Vec3 } from '../../math/vector.ts';
import type { FaceSettings, Solid } from '../../solids/solid.ts';
import { keptAlignment } from './alignment.ts';
import { BrushForms, planeOfFace, type MapPlane } from './brush-form.ts';
import type { MapBrush, MapFace } from './parse.ts';
import { roleOf, useOfTexture, type Facing } from './roles.ts';
import type { Summary } from './summary.ts';
import { colorOfTexture } from './texture-colors.ts';
import { mapFromLevel } from './units.ts';

/** What a brush takes from its entity. */
export interface BrushOwner {
  /** What the ids of its brushes start with. */
  readonly id: string;
  readonly classname: string;
  readonly origin: Vec3;
  readonly group: string | undefined;
}

interface Texture {
  readonly material: string;
  readonly use: Facing['use'];
}

/** TrenchBroom's name for no texture. */
const NO_TEXTURE = '__TB_empty';

/** Makes one solid of each brush, and one material of each texture. */
export class BrushReader {
  readonly #forms: BrushForms;
  readonly #summary: Summary;
  readonly #textures = new Map<string, Texture>();

  constructor(unitsPerMetre: number, summary: Summary) {
    this.#forms = new BrushForms(unitsPerMetre);
    this.#summary = summary;
  }

  /** A texture that is named as a built-in material is that material. */
  materials(): Material[] {
    const builtIn = paletteOf([]);
    return [...this.#textures.keys()]
      .filter((id) => !builtIn.has(id))
      .toSorted()
      .map((id) => ({ id, name: undefined, color: colorOfTexture(id), detail: true, emissive: 0 }));
  }

  /** Nothing, for a bad brush, which the summary then lists. */
  read({ line, index, faces }: MapBrush, { id, classname, origin, group }: BrushOwner): Solid | undefined {
    const planes: MapPlane[] = [];
    for (const face of faces) {
      const plane = planeOfFace(face, origin);
      if (!plane) {
        const trouble = face.place.every(Number.isFinite) ? 'lie on a line' : 'are not all numbers';
        return void this.#summary.badBrush(line, `the points of its face ${planes.length + 1} ${trouble}`);
      }
      planes.push(plane);
    }
    const form = this.#forms.of(planes);
    if (typeof form === 'string') return void this.#summary.badBrush(line, form);
    if (faces.some(({ projection }) => projection.length === 6)) this.#summary.count('matrix', line);

    const textures = faces.map(({ texture }) => this.#texture(texture || NO_TEXTURE));
    const { material } = commonest(textures);
    let settings: Record<string, FaceSettings> | undefined;
    faces.forEach((face, at) => {
      const own = this.#settingsOf(
        face,
        planes[at],
        line,
        textures[at].material === material ? undefined : textures[at].material,
      );
      if (own) (settings ??= {})[form.faceNames[at]] = own;
    });
    const role = roleOf(
      classname,
      faces.map(({ flags }, at) => ({ use: textures[at].use, flags })),
    );
    const { kind, position, size } = form;
    return newSolid(kind, {
      id: `${id}-${index}`,
      position,
      size,
      planes: form.planes,
      material,
      faces: settings,
      role,
      group,
    });
  }

  #texture(name: string): Texture {
    let texture = this.#textures.get(name);
    if (!texture) this.#textures.set(name, (texture = { material: name, use: useOfTexture(name) }));
    return texture;
  }

  #settingsOf(
    { projection, flags }: MapFace,
    { normal }: MapPlane,
    line: number,
    material?: string,
  ): FaceSettings | undefined {
    const settings: { -readonly [Key in keyof FaceSettings]: FaceSettings[Key] } = {};
    if (material !== undefined) settings.material = material;
    const alignment = keptAlignment(projection, mapFromLevel(normal));
    if (alignment?.every(Number.isFinite)) settings.alignment = alignment;
    else if (alignment) this.#summary.count('badAlignment', line);
    if (flags?.some((flag) => flag !== 0) && flags.every(Number.isFinite)) settings.flags = flags;
    return settings.material || settings.alignment || settings.flags ? settings : undefined;
  }
}

/** Of those that are seen, if any is. */
function commonest(textures: readonly Texture[]): Texture {
  let best = textures[0];
  let most = 0;
  for (let at = 0; at < textures.length; at++) {
    const texture = textures[at];
    if (at > 0 && texture === best) continue;
    let score = texture.use === 'plain' || texture.use === 'liquid' ? textures.length : 0;
    for (let other = at; other < textures.length; other++) if (textures[other] === texture) score++;
    if (score > most) best = texture;
    most = Math.max(most, score);
  }
  return best;
}
