import { centredBounds, type Bounds } from '../math/bounds.ts';
import type { Kind } from './kind.ts';
import type { Solid } from './solid.ts';

/** The `kind` of every marker in memory, so that no custom marker can be taken for a solid. */
export const MARKER = 'marker';

/** A point with a direction. Its `position` is at the player's feet, and it faces its local −Z. */
export interface Marker extends Solid {
  /** What the file calls its `kind`. */
  readonly marker: string;
}

export const isMarker = (solid: Solid): solid is Marker => solid.kind === MARKER;

export const MARKER_KINDS: readonly Kind[] = [
  { id: 'spawn', title: 'Spawn', description: 'Where the player starts.', parameters: [] },
  {
    id: 'goal',
    title: 'Goal',
    description: 'A place that the player must be able to reach.',
    parameters: [],
  },
  {
    id: 'light',
    title: 'Light',
    description: 'A point light, or a spot light that shines along its −Z.',
    // prettier-ignore
    parameters: [
      { key: 'color', label: 'Colour', description: 'An sRGB colour.', type: 'color', default: '#ffffff' },
      { key: 'intensity', label: 'Intensity', description: '1 is an ordinary lamp.', type: 'number', default: 1, min: 0, max: 10_000 },
      { key: 'range', label: 'Range', description: 'The metres at which its light ends.', type: 'length', default: 10, min: 0.01, max: 10_000 },
      { key: 'cone', label: 'Cone', description: 'The full angle of a spot light, or 0 for a point light.', type: 'angle', default: 0, min: 0, max: 179 },
    ],
  },
  {
    id: 'note',
    title: 'Note',
    description: 'A remark, shown where it stands.',
    parameters: [{ key: 'text', label: 'Text', description: 'What it says.', type: 'text', default: '' }],
  },
  {
    id: 'figure',
    title: 'Human Figure',
    description: 'A person 1.8 m tall, to judge scale by.',
    parameters: [],
  },
  {
    id: 'image',
    title: 'Reference Image',
    description: 'A picture to trace. It lies flat about its position, with its top toward −Z.',
    // prettier-ignore
    parameters: [
      { key: 'source', label: 'File', description: 'The path of a PNG, JPEG or WebP file, from the level.', type: 'text', default: '' },
      { key: 'width', label: 'Width', description: 'The metres that it spans.', type: 'length', default: 20, min: 0.01, max: 100_000 },
      { key: 'aspect', label: 'Aspect', description: 'Its height as a multiple of its width.', type: 'number', default: 1, min: 0.0001, max: 10_000 },
      { key: 'opacity', label: 'Opacity', description: 'From 0, unseen, to 1.', type: 'number', default: 0.7, min: 0, max: 1 },
    ],
  },
];

export interface ImageMarker extends Marker {
  readonly source: string;
  readonly width: number;
  readonly aspect: number;
  readonly opacity: number;
}

export const isImage = (solid: Solid): solid is ImageMarker => isMarker(solid) && solid.marker === 'image';

/** Whether it is only an aid to the designer, and no part of what an engine gets. */
export const isAid = ({ marker }: Marker): boolean => marker === 'figure' || marker === 'image';

export const CUSTOM_MARKER: Kind = {
  id: 'marker',
  title: 'Marker',
  description: 'Any other text makes a marker of your own.',
  parameters: [],
};

export function markerKindOf(name: string): Kind {
  const id = name.toLowerCase();
  return MARKER_KINDS.find((kind) => kind.id === id) ?? CUSTOM_MARKER;
}

export const FIGURE_METRES = 1.8;

const STANDING: Bounds = { min: [-0.25, 0, -0.25], max: [0.25, FIGURE_METRES, 0.25] };
const FLOATING = centredBounds([0.5, 0.5, 0.5]);

/** Whether it stands on its position, as tall as a person, and does not float about it. */
export const stands = ({ marker }: Marker): boolean =>
  marker === 'spawn' || marker === 'goal' || marker === 'figure';

/** In its local space. */
export function markerBounds(marker: Marker): Bounds {
  if (isImage(marker)) return centredBounds([marker.width, 0, marker.width * marker.aspect]);
  return stands(marker) ? STANDING : FLOATING;
}
