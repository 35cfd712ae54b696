import { BAND_TYPES } from '../band-types.ts';
import type { Field } from '../field.ts';
import { libraryText, parametersOf, prefixed, samplingText } from './translate.ts';

// The viewport's shader is the same for every terrain. It reads the terms as data, so no edit recompiles it.

/** A term is its kernel's number, its wavelength, and up to ten values. */
const TEXELS_PER_TERM = 3;
const [FLOATS_PER_TERM, FIRST_VALUE] = [4 * TEXELS_PER_TERM, 2];
const KERNELS = [...new Set(BAND_TYPES.map(({ kernel }) => kernel.name))];

/** RGBA texels for `liveShaderText`, three to a term. */
export function packTerms({ terms }: Field): Float32Array {
  const texels = new Float32Array(terms.length * FLOATS_PER_TERM);
  terms.forEach(({ kernel, wavelength, values }, index) => {
    const numbers = parametersOf(kernel.name).map((name) => (values as Record<string, number>)[name]);
    texels.set(
      [KERNELS.indexOf(kernel.name), Math.min(wavelength, 1e30), ...numbers],
      index * FLOATS_PER_TERM,
    );
  });
  return texels;
}

/**
 * GLSL ES 3.00 for `vec3 terrainSample(vec2 p, int first, int count, float footprint)`, which gives (height,
 * dx, dz) of `count` terms from term `first`. It needs `vec4 terrainTexel(int index)` defined before it.
 * Terms fade as their wavelength falls from four times `footprint`, the metres that a pixel covers, to twice.
 */
export function liveShaderText(): string {
  const branches = KERNELS.map((kernel, number) => {
    const values = parametersOf(kernel).map((name, index) => {
      const at = FIRST_VALUE + index;
      return `${'abc'[at >> 2]}.${'xyzw'[at & 3]}${name === 'amplitude' ? ' * fade' : ''}`;
    });
    return `  ${number > 0 ? 'else ' : ''}if (a.x == ${number}.0) ${prefixed(kernel)}(${values.join(', ')});`;
  });
  const loop = [
    'for (int term = first; term < first + count; term++) {',
    `  vec4 a = terrainTexel(${TEXELS_PER_TERM} * term);`,
    '  float fade = 1.0 - smoothstep(0.25, 0.5, footprint / a.y);',
    '  if (fade <= 0.0) continue;',
    `  vec4 b = terrainTexel(${TEXELS_PER_TERM} * term + 1);`,
    `  vec4 c = terrainTexel(${TEXELS_PER_TERM} * term + 2);`,
    ...branches,
    '}',
  ];
  return `${libraryText(KERNELS, 'glsl')}

vec3 terrainSample(vec2 p, int first, int count, float footprint) {
${samplingText(loop, 'vec3')}
}
`;
}
