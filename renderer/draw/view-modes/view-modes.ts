import { activeDetail } from './active-detail.ts';
import { clusterHierarchy } from './cluster-hierarchy.ts';
import { einsteinClassification } from './einstein-classification.ts';
import { lit } from './lit.ts';
import { meshletColors } from './meshlet-colors.ts';
import { overdraw } from './overdraw.ts';
import { plain } from './plain.ts';
import { probeBricks } from './probe-bricks.ts';
import { shaded } from './shaded.ts';
import { terrainLevels } from './terrain-levels.ts';
import { terrainNormals } from './terrain-normals.ts';
import type { ViewMode, ViewVariant } from './view-mode.ts';
import { walkable } from './walkable.ts';
import { wireframe } from './wireframe.ts';

export const VIEW_MODES: readonly ViewMode[] = [
  shaded,
  plain,
  meshletColors,
  clusterHierarchy,
  einsteinClassification,
  activeDetail,
  overdraw,
  wireframe,
  lit,
  probeBricks,
  terrainLevels,
  terrainNormals,
  walkable,
];

/** As menus list them. */
export const MODES_BY_USE = VIEW_MODES.toSorted((a, b) => Number(!a.forDesign) - Number(!b.forDesign));

export const viewModeOf = (id: string): ViewMode => VIEW_MODES.find((mode) => mode.id === id) ?? shaded;

export const variantOf = ({ variants }: ViewMode, id: string | undefined): ViewVariant =>
  variants.find((variant) => variant.id === id) ?? variants[0];
