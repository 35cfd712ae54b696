import { glslColour, glslPalette } from '../glsl.ts';
import { NOT_TERRAIN } from './terrain-levels.ts';
import type { LegendEntry, ViewMode, ViewVariant } from './view-mode.ts';

const STEP_METRES = 0.01;
/** Each stands for ten times the angle of the one before. */
const ERROR_COLOURS = ['#141c46', '#3a6fc0', '#4fc0a8', '#fbe38a', '#d1402a'];
const LEAST_DEGREES = 0.001;

const ERROR_LEGEND = ERROR_COLOURS.map((colour, at) => ({
  label: `${Number((LEAST_DEGREES * 10 ** at).toPrecision(1))}° off`,
  colours: [colour],
}));
const NORMAL_LEGEND = { label: '+X red, +Z blue', colours: ['#e08080', '#80c080', '#8080e0'] };

/** One loop makes all five samples, as each call in the text would be compiled anew. */
const DIFFERENCES = /* glsl */ `
  vec2 gradient = vec2(0.0), other = vec2(0.0);
  for (int tap = 0; tap < 5; tap++) {
    vec2 way = vec2(float(tap == 0) - float(tap == 1), float(tap == 2) - float(tap == 3));
    vec3 found = formulaAt(groundPoint.xy + ${STEP_METRES} * way, 0.0);
    other += way * found.x / ${2 * STEP_METRES};
    gradient = found.yz;
  }`;
const TILES = 'vec2 gradient = formulaAt(groundPoint.xy, 0.0).yz, other = tileHere().yz;';

/** `gradients` declares `gradient` and `other`, and `result` is in terms of `exact`, `compared` and `error`. */
const comparison = (gradients: string, result: string): string => /* glsl */ `
  ${gradients}
  vec3 exact = normalOf(gradient), compared = normalOf(other);
  float angle = degrees(distance(exact, compared));
  float decades = clamp(log(angle / ${LEAST_DEGREES} + 1e-9) / log(10.0), 0.0, ${ERROR_COLOURS.length - 1}.0);
  vec3 error = mix(${glslPalette(ERROR_COLOURS, 'uint(decades)')}, ${glslPalette(ERROR_COLOURS, 'uint(decades) + 1u')}, fract(decades));
  ${result}`;

const colourOf = (normal: string): string => `0.5 + ${normal} * vec3(0.8, 0.25, 0.8)`;

const SIDE_BY_SIDE = /* glsl */ `
  vec4 clip = clipFromEye * vec4(fromEye, 1.0);
  float third = 1.5 + 1.5 * clip.x / clip.w;
  if (abs(abs(third - 1.5) - 0.5) < fwidth(third)) return vec3(0.0);
  return third < 1.0 ? ${colourOf('exact')} : third < 2.0 ? ${colourOf('compared')} : error;`;

const variant = (
  id: string,
  label: string,
  legend: readonly LegendEntry[],
  groundRule: string,
): ViewVariant => ({
  id,
  label,
  legend,
  colourRule: `return ${glslColour(NOT_TERRAIN.colours[0])};`,
  groundRule,
});

export const terrainNormals: ViewMode = {
  id: 'terrain-normals',
  label: 'Terrain Normals',
  description:
    "From the left: the formula's normal, that of finite differences 1 cm each way, and the angle between.",
  finish: 'diagram',
  variants: [
    variant(
      'compare',
      'Side by side',
      [NORMAL_LEGEND, ...ERROR_LEGEND],
      comparison(DIFFERENCES, SIDE_BY_SIDE),
    ),
    variant('error', 'Error of differences', ERROR_LEGEND, comparison(DIFFERENCES, 'return error;')),
    variant('tiles', 'Error of baked tiles', ERROR_LEGEND, comparison(TILES, 'return error;')),
  ],
};
