import type { Field } from '../field.ts';
import type { ShaderLanguage } from './languages.ts';
import { floatText, libraryText, parametersOf, prefixed, samplingText } from './translate.ts';

const TYPES = {
  glsl: ['float', 'vec2', 'vec3'],
  hlsl: ['float', 'float2', 'float3'],
  wgsl: ['f32', 'vec2f', 'vec3f'],
} as const;

/** A field as functions to paste into a shader, with its constants unrolled. It holds no text of the user's. */
export function shaderOf({ terms }: Field, language: ShaderLanguage): string {
  const [scalar, pair, triple] = TYPES[language];
  const define = (name: string, type: string, body: string): string =>
    `${language === 'wgsl' ? `fn ${name}(p: ${pair}) -> ${type}` : `${type} ${name}(${pair} p)`} {\n${body}\n}`;
  const calls = terms.map(({ kernel, values }) => {
    const numbers = parametersOf(kernel.name).map((name) => (values as Record<string, number>)[name]);
    return `${prefixed(kernel.name)}(${numbers.map(floatText).join(', ')});`;
  });
  const gradient = `  ${language === 'wgsl' ? 'let' : pair} g = terrainGradient(p);`;
  return `${[
    "// Formwork terrain. p is (x, z) in the terrain's local space, in metres, with +Y up.\n// terrainSample gives (height, dHeight/dx, dHeight/dz).",
    libraryText(new Set(terms.map(({ kernel }) => kernel.name)), language),
    define('terrainSample', triple, samplingText(calls, triple)),
    define('terrainHeight', scalar, '  return terrainSample(p).x;'),
    define('terrainGradient', pair, '  return terrainSample(p).yz;'),
    define('terrainNormal', triple, `${gradient}\n  return normalize(${triple}(-g.x, 1.0, -g.y));`),
  ].join('\n\n')}\n`;
}
