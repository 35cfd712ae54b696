import { type BufferGeometry, GLSL3, Mesh, RawShaderMaterial, type IUniform } from 'three';
import { glslColour, SCENE_GLSL } from './glsl.ts';
import { TONE_GLSL } from './light/tone.ts';
import { bareGeometry } from './list-geometry.ts';
import type { ViewMode } from './view-modes/view-mode.ts';

/** One triangle over the whole picture. */
export const BACKDROP_VERTEX_SHADER = /* glsl */ `
uniform mat3 rayFromClip;
out vec3 ray;

void main() {
  vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
  ray = rayFromClip * vec3(corner, 1.0);
  gl_Position = vec4(corner, 1.0, 1.0);
}
`;

const FRAGMENT_SHADER = /* glsl */ `
#define FRAGMENT
${SCENE_GLSL}
uniform vec3 eye;
uniform float gridMetres;
uniform float horizonDepth;
in vec3 ray;
out vec4 pixel;

#ifdef SCENIC
const vec3 ZENITH = ${glslColour('#5d86bb')};
const vec3 LOW_SKY = HORIZON;
const vec3 GROUND = ${glslColour('#4b515a')};
#else
const vec3 ZENITH = ${glslColour('#14161a')};
const vec3 LOW_SKY = ${glslColour('#23272e')};
const vec3 GROUND = ${glslColour('#181a1f')};
#endif

#ifdef LIT
${TONE_GLSL}

/** The sky lights the level evenly. It is drawn deeper overhead and paler at the horizon, as the eye expects. */
vec3 litSky(vec3 direction, float height) {
  float peak = max(max(skyRadiance.r, skyRadiance.g), max(skyRadiance.b, 1e-6));
  vec3 hue = skyRadiance / peak;
  vec3 sky = skyRadiance * mix(vec3(1.15), 0.9 * pow(hue + 1e-6, vec3(3.6, 2.2, 3.0)), height);
  float nearSun = max(dot(direction, TO_SUN), 0.0);
  sky += sunReading * (0.25 * pow(nearSun, 24.0) + 20.0 * smoothstep(0.9994, 0.9996, nearSun));
  vec3 ground = vec3(0.035, 0.042, 0.055) * (skyRadiance + sunReading * max(TO_SUN.y, 0.0));
  return mix(displayed(sky), displayed(ground), smoothstep(0.0, horizonDepth, -direction.y));
}
#endif

float linesEvery(float metres, vec3 point) {
  vec3 lines = gridLines(point / metres);
  return max(lines.x, lines.z);
}

void main() {
  vec3 direction = normalize(ray);
  float elevation = max(direction.y, 0.0);
  float height = sqrt(elevation) * (1.5 - 0.5 * elevation) * smoothstep(-0.1, 0.35, elevation);
#ifdef LIT
  vec3 colour = litSky(direction, height);
#else
  vec3 colour = mix(LOW_SKY, ZENITH, height);
#ifdef SCENIC
  float nearSun = max(dot(direction, TO_SUN), 0.0);
  colour += vec3(1.0, 0.9, 0.7) * (0.18 * pow(nearSun, 24.0) + smoothstep(0.9994, 0.9996, nearSun));
#endif
  colour = mix(colour, GROUND, smoothstep(0.0, horizonDepth, -direction.y));
#endif

  float reach = -eye.y / direction.y;
  vec3 fromEye = direction * reach;
  vec3 point = fromEye + gridOrigin;
  float lines = max(0.45 * linesEvery(gridMetres, point), 0.7 * linesEvery(max(gridMetres, 1.0), point));
  lines = max(lines, max(linesEvery(10.0, point), linesEvery(100.0, point)));
  vec2 toAxes = abs(fromEye.zx + eye.zx) / max(fwidth(fromEye.zx), 1e-6);
  vec2 axes = clamp(1.25 - toAxes, 0.0, 1.0);
  if (reach > 0.0) {
    float fade = smoothstep(0.01, 0.06 + horizonDepth, abs(direction.y));
#ifdef LIT
    fade *= min(2.5 * colour.b + 0.15, 1.0);
#endif
    colour = mix(colour, vec3(0.8, 0.85, 0.9), 0.17 * lines * fade);
    colour = mix(colour, ${glslColour('#d9675f')}, 0.6 * axes.x * fade);
    colour = mix(colour, ${glslColour('#5b93e0')}, 0.6 * axes.y * fade);
  }
  pixel = vec4(colour, 1.0);
}
`;

/** The sky and the ground grid. Drawn last and at the far plane, it costs only the pixels left empty. */
export function createBackdrop(
  uniforms: Record<string, IUniform>,
  { finish, isLit }: ViewMode,
): Mesh<BufferGeometry, RawShaderMaterial> {
  const material = new RawShaderMaterial({
    glslVersion: GLSL3,
    vertexShader: BACKDROP_VERTEX_SHADER,
    fragmentShader: FRAGMENT_SHADER,
    defines: { SCENIC: finish === 'scenic', LIT: isLit === true },
    uniforms,
    depthWrite: false,
  });
  return new Mesh(bareGeometry(3), material);
}
