export const SHADER_LANGUAGES = ['glsl', 'hlsl', 'wgsl'] as const;
export type ShaderLanguage = (typeof SHADER_LANGUAGES)[number];
