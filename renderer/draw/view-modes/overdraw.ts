import { glslColour } from '../glsl.ts';
import { onlyVariant, type ViewMode } from './view-mode.ts';

/** Red fills first, then green, then blue, so a sum of layers runs through a heat scale. */
const ONE_LAYER = '#401808';

function sumOf(layers: number): string {
  const channel = (at: number): number =>
    Math.min(255, layers * Number.parseInt(ONE_LAYER.slice(at, at + 2), 16));
  return `#${[1, 3, 5].map((at) => channel(at).toString(16).padStart(2, '0')).join('')}`;
}

export const overdraw: ViewMode = {
  id: 'overdraw',
  label: 'Overdraw',
  description: 'How many drawn surfaces lie behind each pixel.',
  finish: 'additive',
  patches: 'relief',
  variants: onlyVariant(
    `return ${glslColour(ONE_LAYER)};`,
    [1, 2, 4, 8, 16, 32].map((layers) => ({
      label: layers === 1 ? '1 layer' : `${layers} layers`,
      colours: [sumOf(layers)],
    })),
  ),
};
