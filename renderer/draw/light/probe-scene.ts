import { BufferGeometry, GLSL3, Points, RawShaderMaterial, Scene, Sphere, type IUniform } from 'three';
import type { BrickField } from '../../../shared/lighting/brick-field.ts';
import { BRICK_STEPS, HEADER_WORD, WALL_HEIGHT_UNIT } from '../../../shared/lighting/probe-layout.ts';
import { TEXEL_WORDS } from '../../../shared/residency/texel-table.ts';
import { glslColour, glslPalette } from '../glsl.ts';
import { FIELD_TABLE_GLSL } from './field-tables.ts';
import { TONE_GLSL } from './tone.ts';

/** By doublings of the size, from the finest. */
export const BRICK_COLOURS = ['#f2d45c', '#5fc28a', '#3f9bd1', '#7566c9', '#767d8a'];
export const BURIED_COLOUR = '#e0483c';
export const UNFILLED_COLOUR = '#e879d8';

const OWN_PROBES = BRICK_STEPS ** 3;
/** Probes are shown only beside surfaces and within this many of their spacings, or they would hide the level. */
const SHOWN_SPACINGS = 32;

/** For the fragment shader: a surface in the colour of its brick's size, with lines where bricks meet. */
export const BRICK_COLOUR_GLSL = /* glsl */ `
vec3 brickColour(vec3 point, vec3 normal) {
  int size;
  vec3 steps;
  brickAt(point, size, steps);
  vec3 pixels = min(steps, BRICK_STEPS - steps) * float(size) * cellMetres / BRICK_STEPS / max(fwidth(point), 1e-6);
  vec3 lines = clamp(1.5 - pixels, 0.0, 1.0) * step(abs(normal), vec3(0.9));
  vec3 colour = ${glslPalette(BRICK_COLOURS, 'uint(log2(float(size)) + 0.5)')};
  return colour * (0.6 + 0.2 * dot(normal, vec3(0.34, 0.78, 0.53))) * (1.0 - 0.6 * max(lines.x, max(lines.y, lines.z)));
}
`;

const HEAD = `precision highp float;\nprecision highp int;\n${FIELD_TABLE_GLSL}`;

const VERTEX_SHADER = /* glsl */ `
${HEAD}
uniform mat4 clipFromEye;
uniform float pixelRatio;
flat out uvec4 probe;
flat out vec3 toEye;

void main() {
  int slot = gl_VertexID / ${OWN_PROBES};
  ivec3 steps = (ivec3(gl_VertexID) >> ivec3(0, 2, 4)) & 3;
  ivec4 brick = ivec4(fieldTexel(slotTexel(slot) + ${HEADER_WORD / TEXEL_WORDS}));
  float spacing = float(brick.w) * cellMetres / BRICK_STEPS;
  vec3 point = (vec3(brick.xyz - eyeCell) - eyeInCell) * cellMetres + vec3(steps) * spacing;
  probe = fieldTexel(probeTexel(slot, steps));
  toEye = -normalize(point);
  float spacings = length(point) / max(spacing, 1e-6);
  // A buried probe is drawn a little nearer, so that those just under a surface show through it.
  if (stateOf(probe) == BURIED) point += 0.3 * min(spacing, 1.0) * toEye;
  uvec4 walls = fieldTexel(probeTexel(slot, steps) + 1);
  bool isAloft = stateOf(probe) > BURIED && all(greaterThan((walls - 1u) >> 24, uvec4(${Math.round(1 / WALL_HEIGHT_UNIT)}u)));
  bool isShown = !isAloft && spacings > 2.0 && spacings < ${SHOWN_SPACINGS}.0;
  gl_Position = isShown ? clipFromEye * vec4(point, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
  gl_PointSize = pixelRatio * clamp(90.0 / spacings, 4.0, 12.0) * (stateOf(probe) > BURIED ? 1.0 : 0.7);
}
`;

const FRAGMENT_SHADER = /* glsl */ `
${HEAD}
${TONE_GLSL}
flat in uvec4 probe;
flat in vec3 toEye;
out vec4 pixel;

void main() {
  vec2 place = 2.0 * gl_PointCoord - 1.0;
  float squared = dot(place, place);
  if (squared > 1.0) discard;
  vec3 right = normalize(cross(vec3(1e-4, 1.0, 0.0), toEye));
  vec3 normal = place.x * right - place.y * cross(toEye, right) + sqrt(1.0 - squared) * toEye;
  vec3 invalid = stateOf(probe) == BURIED ? ${glslColour(BURIED_COLOUR)} : ${glslColour(UNFILLED_COLOUR)};
  pixel = vec4(stateOf(probe) > BURIED ? displayed(readingOf(probe, normal)) : invalid, 1.0);
}
`;

/** Each probe as a white ball in its own light, straight from the field's table. */
export class ProbeScene {
  readonly scene = new Scene();
  readonly #points: Points<BufferGeometry, RawShaderMaterial>;

  constructor(uniforms: Record<string, IUniform>) {
    const shaders = { vertexShader: VERTEX_SHADER, fragmentShader: FRAGMENT_SHADER };
    const geometry = Object.assign(new BufferGeometry(), { boundingSphere: new Sphere() });
    this.#points = new Points(geometry, new RawShaderMaterial({ glslVersion: GLSL3, ...shaders, uniforms }));
    this.#points.frustumCulled = false;
    this.scene.add(this.#points);
  }

  follow(field: BrickField): void {
    this.#points.geometry.setDrawRange(0, field.bricks.length * OWN_PROBES);
  }

  dispose(): void {
    this.#points.geometry.dispose();
    this.#points.material.dispose();
  }
}
