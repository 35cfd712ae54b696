import type { Solid } from '../../solids/solid.ts';

/**
 * The `faces` of a solid whose own faces are replaced. Each new one takes the settings of an old one, if
 * it names one. The faces that cuts leave, as `door/top`, keep theirs.
 */
export function inheritedFaces(
  { faces = {}, cuts }: Solid,
  heirs: readonly (readonly [name: string, from: string | undefined])[],
): Solid['faces'] {
  const settings = [
    ...heirs.flatMap(([name, from]) => (from !== undefined && faces[from] ? [[name, faces[from]]] : [])),
    ...Object.entries(faces).filter(([name]) => cuts && name.includes('/')),
  ];
  return settings.length > 0 ? Object.fromEntries(settings) : undefined;
}
