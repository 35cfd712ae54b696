import { type BufferGeometry, GLSL3, Mesh, RawShaderMaterial, type IUniform } from 'three';
import { BACKDROP_VERTEX_SHADER } from './backdrop.ts';
import { glslColour, OVER_PICTURE, SCENE_GLSL } from './glsl.ts';
import { bareGeometry } from './list-geometry.ts';

/** Every line of this many is stronger. */
export const MAJOR_LINE_STEPS = 8;

const FRAGMENT_SHADER = /* glsl */ `
${SCENE_GLSL}
uniform vec3 eye;
uniform vec3 sight;
uniform float gridMetres;
uniform float pixelRatio;
in vec3 ray;
out vec4 pixel;

const mat3 AXIS_COLOURS = mat3(${['#d9675f', '#6fb352', '#5b93e0'].map(glslColour).join(', ')});

/** For each axis that runs across the picture, how much of the pixel is on a line this far off along it. */
vec3 cover(vec3 metresOff) {
  vec3 pixels = abs(metresOff) / max(fwidth(ray), 1e-12);
  return clamp(0.5 + 0.5 * pixelRatio - pixels, 0.0, 1.0) * step(abs(sight), vec3(0.5));
}

float linesEvery(float metres) {
  vec3 lines = cover((fract((ray + gridOrigin) / metres + 0.5) - 0.5) * metres);
  return max(lines.x, max(lines.y, lines.z));
}

void main() {
  float lines = max(0.055 * linesEvery(gridMetres), 0.13 * linesEvery(${MAJOR_LINE_STEPS}.0 * gridMetres));
  // An axis lies where the other coordinate across the picture is zero.
  vec3 zero = cover(ray + eye);
  vec3 axes = max(zero.yzx, zero.zxy) * step(abs(sight), vec3(0.5));
  float onAxis = axes.x + axes.y + axes.z;
  pixel = onAxis > 0.0 ? vec4(AXIS_COLOURS * axes / onAxis, 0.6 * min(onAxis, 1.0)) : vec4(0.8, 0.85, 0.9, lines);
}
`;

/** The grid of a view along one of the world's axes. It lies over the solids, so that it shows on a floor too. */
export function createPlanGrid(uniforms: Record<string, IUniform>): Mesh<BufferGeometry, RawShaderMaterial> {
  const material = new RawShaderMaterial({
    glslVersion: GLSL3,
    vertexShader: BACKDROP_VERTEX_SHADER,
    fragmentShader: FRAGMENT_SHADER,
    uniforms,
    depthTest: false,
    ...OVER_PICTURE,
  });
  return new Mesh(bareGeometry(3), material);
}
