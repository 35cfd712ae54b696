import { fieldOf } from '../../terrain/field.ts';
import { shaderOf } from '../../terrain/shader/export-shader.ts';
import type { ShaderLanguage } from '../../terrain/shader/languages.ts';
import type { Steps } from '../../work/steps.ts';
import type { Written } from '../format.ts';
import type { TerrainRequest } from './whole-bake.ts';

export function* writeShader({ terrain, name }: TerrainRequest, language: ShaderLanguage): Steps<Written> {
  yield 0;
  return { files: [{ name, contents: shaderOf(fieldOf(terrain, 'drawn'), language) }], notes: [] };
}
