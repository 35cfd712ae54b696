import { Vector2, type WebGLRenderer } from 'three';
import { isLamp, LAMP_FALLOFF_GLSL, lampOf, type Lamp } from '../../../shared/lighting/units.ts';
import { add, subtract, ZERO, type Vec3 } from '../../../shared/math/vector.ts';
import type { World } from '../../../shared/residency/world.ts';
import { NEAREST_METRES, viewpointOf, type Viewpoint } from '../../../shared/view/camera.ts';
import { wholeMap } from '../../../shared/view/cascades.ts';
import { nearestLamps } from '../../../shared/view/nearest-lamps.ts';
import { FAR_DEPTH } from '../scene-uniforms.ts';
import type { CasterScene } from './caster-scene.ts';
import { DepthAtlas } from './depth-atlas.ts';

export const MOST_LAMPS = 24;
const LAMP_VECTORS = 3;
const FACE_TEXELS = 256;
/** A little over a right angle, which leaves the filter a border. */
const FACE_DEGREES = 92;
/** The atlas grows by this many lamps at a time. */
const ROWS_AT_ONCE = 4;
const FACES: readonly Vec3[] = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
];

const faceViewpoint = (eye: Vec3, forward: Vec3): Viewpoint =>
  viewpointOf({ eye, target: add(eye, forward), fov: FACE_DEGREES }, FACE_TEXELS, FACE_TEXELS);

const FACE_AXES = FACES.map((face) => {
  const { right, up, forward } = faceViewpoint(ZERO, face);
  return `mat3(${[...right, ...up, ...forward].join(', ')})`;
});

export const LAMP_GLSL = /* glsl */ `
${LAMP_FALLOFF_GLSL}
uniform highp sampler2DShadow lampMaps;
uniform vec2 lampAtlasTexels;
uniform int lampCount;
/** For each: its place from the eye and its range; its axis and outer cosine; its reading and inner cosine. */
uniform vec4 lamps[${LAMP_VECTORS * MOST_LAMPS}];

const mat3 FACE_AXES[6] = mat3[6](${FACE_AXES.join(', ')});
const float FACE_FOCAL_TEXELS = ${faceViewpoint(ZERO, FACES[0]).focalPixels};

float lampShare(int lamp, vec3 fromLamp, vec3 normal, float cosine) {
  vec3 size = abs(fromLamp);
  float texelMetres = max(size.x, max(size.y, size.z)) / FACE_FOCAL_TEXELS;
  vec3 lifted = liftedOff(fromLamp, normal, cosine, texelMetres);
  size = abs(lifted);
  int axis = size.x >= max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
  int face = 2 * axis + int(lifted[axis] < 0.0);
  vec3 seen = lifted * FACE_AXES[face];
  vec2 at = seen.xy / seen.z * FACE_FOCAL_TEXELS + (vec2(face, lamp) + 0.5) * ${FACE_TEXELS}.0;
  float depth = ${(FAR_DEPTH + 1) / 2} - ${NEAREST_METRES} / seen.z;
  return filteredLight(lampMaps, lampAtlasTexels, vec3(at, depth), texelMetres);
}

/** The direct light of the lamps as a reading, at a point measured from the eye. */
vec3 lampLight(vec3 point, vec3 normal, vec3 litNormal) {
  vec3 sum = vec3(0.0);
  for (int lamp = 0; lamp < lampCount; lamp++) {
    vec4 place = lamps[${LAMP_VECTORS} * lamp];
    vec3 fromLamp = point - place.xyz;
    float metres = length(fromLamp);
    vec3 away = fromLamp / max(metres, 1e-6);
    float cosine = -dot(normal, away);
    if (metres >= place.w || cosine <= 0.0) continue;
    vec4 aim = lamps[${LAMP_VECTORS} * lamp + 1];
    vec4 light = lamps[${LAMP_VECTORS} * lamp + 2];
    float part = lampFalloff(place.w, aim.w, light.w, metres, dot(away, aim.xyz)) * max(-dot(litNormal, away), 0.0);
    if (part > 0.0) sum += light.rgb * part * lampShare(lamp, fromLamp, normal, cosine);
  }
  return sum;
}
`;

/** The direct light of the nearest lamps. Each has a row of six depth maps, which it keeps while it is among them. */
export class LampLights {
  readonly uniforms = {
    lampMaps: new DepthAtlas(),
    lampAtlasTexels: { value: new Vector2() },
    lampCount: { value: 0 },
    lamps: { value: new Float32Array(4 * LAMP_VECTORS * MOST_LAMPS) },
  };
  readonly #casters: CasterScene;
  #all: readonly Lamp[] = [];
  #revision = -1;
  /** The lamp that each row was drawn for, as of this revision of the world's disturbances. */
  #byRow: Lamp[] = [];
  #rowsRevision = 0;

  constructor(casters: CasterScene) {
    this.#casters = casters;
  }

  follow(renderer: WebGLRenderer, world: World, view: Viewpoint, most: number): void {
    const { lampMaps, lampAtlasTexels, lampCount, lamps } = this.uniforms;
    const all = this.#lampsOf(world);
    const rows = Math.min(Math.ceil(all.length / ROWS_AT_ONCE) * ROWS_AT_ONCE, most);
    lampMaps.reserve(renderer, FACE_TEXELS, FACES.length, rows);
    lampAtlasTexels.value.set(lampMaps.width, lampMaps.height);
    lamps.value.fill(0);
    lampCount.value = 0;

    const chosen = nearestLamps(all, view, most);
    this.#forgetDisturbed(world);
    const keys = chosen.map(({ position, range }) => [position, range].join());
    const free = new Set(Array(rows).keys());
    const kept = keys.map((key) => [...free].find((row) => lampMaps.keys[row] === key && free.delete(row)));
    chosen.forEach((lamp, index) => {
      const { position, range, axis, reading, outerCosine, innerCosine } = lamp;
      const row = kept[index] ?? [...free][0];
      if (free.delete(row)) this.#drawRow(renderer, world, lamp, row);
      lampMaps.keys[row] = keys[index];
      this.#byRow[row] = lamp;
      const numbers = [...subtract(position, view.eye), range, ...axis, outerCosine, ...reading, innerCosine];
      lamps.value.set(numbers, row * numbers.length);
      lampCount.value = Math.max(lampCount.value, row + 1);
    });
  }

  /** It can follow another world afterwards. */
  release(): void {
    this.uniforms.lampMaps.dispose();
    this.#all = [];
    this.#revision = -1;
    this.#byRow = [];
    this.#rowsRevision = 0;
  }

  #forgetDisturbed({ disturbances }: World): void {
    const changed = disturbances.since(this.#rowsRevision);
    this.#rowsRevision = disturbances.revision;
    if (!changed) return;
    this.#byRow.forEach(({ position, range }, row) => {
      if (position.every((at, axis) => at > changed.min[axis] - range && at < changed.max[axis] + range))
        this.uniforms.lampMaps.keys[row] = '';
    });
  }

  #lampsOf(world: World): readonly Lamp[] {
    const revision = world.document.revision + world.poses.revision;
    if (revision !== this.#revision) {
      this.#all = world
        .markers()
        .filter((marker) => isLamp(marker) && !marker.hidden)
        .map(lampOf);
      this.#revision = revision;
    }
    return this.#all;
  }

  #drawRow(renderer: WebGLRenderer, world: World, { position, range }: Lamp, row: number): void {
    FACES.forEach((face, column) => {
      const sight = {
        viewpoint: faceViewpoint(position, face),
        smallestPixels: 1,
        range,
        withTerrain: false,
      };
      this.uniforms.lampMaps.draw(renderer, column, row, wholeMap(FACE_TEXELS), () =>
        this.#casters.draw(renderer, world, sight),
      );
    });
  }
}
