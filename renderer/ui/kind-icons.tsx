import { Box, Cone, createLucideIcon, Cylinder, Gem, Mountain, Shapes, type LucideIcon } from 'lucide-react';

const drawn = (name: string, ...paths: string[]): LucideIcon =>
  createLucideIcon(
    name,
    paths.map((d) => ['path', { d, key: d }]),
  );

/** By the id of the kind. */
export const KIND_ICONS: Readonly<Record<string, LucideIcon>> = {
  block: Box,
  brush: Gem,
  plane: drawn('plane', 'M12 7l10 5-10 5-10-5z'),
  ramp: drawn('ramp', 'M2 17 14 8l8-4v12l-8 5z', 'M14 8v13', 'M2 17l8-9 12-4'),
  wedge: drawn('wedge', 'M2 20 8 8l6 12z', 'M8 8l8-4 6 11-8 5'),
  cylinder: Cylinder,
  cone: Cone,
  stairs: drawn('stairs', 'M3 21v-6h6V9h6V3h6v18z'),
  arch: drawn('arch', 'M3 21V3h18v18h-5v-8a4 4 0 0 0-8 0v8z'),
  pipe: drawn(
    'pipe',
    'M3 7a9 5 0 1 0 18 0A9 5 0 1 0 3 7v10a9 5 0 0 0 18 0V7',
    'M8 7a4 1.5 0 1 0 8 0 4 1.5 0 1 0-8 0',
  ),
  room: drawn('room', 'M3 3h18v18H3z', 'M8 8h8v8H8z', 'M3 3l5 5M21 3l-5 5M3 21l5-5M21 21l-5-5'),
  mesh: Shapes,
  terrain: Mountain,
  sphere: drawn('sphere', 'M2 12a10 10 0 1 0 20 0 10 10 0 1 0-20 0', 'M2 12a10 4 0 0 0 20 0'),
};
