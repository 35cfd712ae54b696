import { SHADER_LANGUAGES } from '../../terrain/shader/languages.ts';
import type { Steps } from '../../work/steps.ts';
import type { Written } from '../format.ts';
import type { TerrainRequest } from './whole-bake.ts';

/** Texels along a bake's longer side. */
export const MOST_TEXELS = 4096;

/** A kind of file that one terrain's drawn field is written to. */
export interface TerrainFormat {
  readonly extension: string;
  readonly title: string;
  /** Resolves once its code is loaded. The steps then do the work. */
  write(request: TerrainRequest): Promise<Steps<Written>>;
}

const BAKE_FORMATS: readonly TerrainFormat[] = [
  {
    extension: '.exr',
    title: 'Height and Gradient (EXR)',
    write: async (request) => (await import('./write-exr.ts')).writeExr(request),
  },
  {
    extension: '.png',
    title: '16-bit Height Map (PNG)',
    write: async (request) => (await import('./write-height-map.ts')).writeHeightMap(request),
  },
];

export const bakeFormatOf = (name: string): TerrainFormat | undefined =>
  BAKE_FORMATS.find(({ extension }) => name.toLowerCase().endsWith(extension));

export const TERRAIN_FORMATS: readonly TerrainFormat[] = [
  ...BAKE_FORMATS,
  ...SHADER_LANGUAGES.map((language): TerrainFormat => ({
    extension: `.${language}`,
    title: `${language.toUpperCase()} Shader`,
    write: async (request) => (await import('./write-shader.ts')).writeShader(request, language),
  })),
];
