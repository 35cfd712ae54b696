import { Box, createLucideIcon, Cylinder, Shapes, type LucideIcon } from 'lucide-react';

const drawn = (name: string, ...paths: string[]): LucideIcon =>
  createLucideIcon(
    name,
    paths.map((d) => ['path', { d, key: d }]),
  );

/** By the id of the kind. */
export const KIND_ICONS: Readonly<Record<string, LucideIcon>> = {
  block: Box,
  plane: drawn('plane', 'M12 7l10 5-10 5-10-5z'),
  ramp: drawn('ramp', 'M2 17 14 8l8-4v12l-8 5z', 'M14 8v13', 'M2 17l8-9 12-4'),
  wedge: drawn('wedge', 'M2 20 8 8l6 12z', 'M8 8l8-4 6 11-8 5'),
  cylinder: Cylinder,
  mesh: Shapes,
  sphere: drawn('sphere', 'M2 12a10 10 0 1 0 20 0 10 10 0 1 0-20 0', 'M2 12a10 4 0 0 0 20 0'),
};
