import { create } from 'zustand';
import { clipSolids, flipped, splitSolids } from '../../../shared/level/edits/clip.ts';
import { EditRefused } from '../../../shared/level/edits/limits.ts';
import type { Plane } from '../../../shared/math/plane.ts';
import { cross, dot, length, normalise, subtract, type Vec3 } from '../../../shared/math/vector.ts';
import { isClosedKind } from '../../../shared/solids/convex-form.ts';
import { useLevel } from '../../editor/open-level.ts';
import { refreshSoon } from '../../editor/refresh.ts';
import { selection } from '../../editor/selection.ts';
import { useToolSettings } from '../../editor/tool-settings.ts';
import { editOnce } from '../editing.ts';
import { selected } from '../selected.ts';

export interface ClipPoint {
  readonly point: Vec3;
  /** The direction that the plane follows when there are only two points. */
  readonly along: Vec3;
}

const KEEPS = ['back', 'front', 'both'] as const;

interface ClipState {
  readonly points: readonly ClipPoint[];
  /** The back is what lies under the plane. */
  readonly keeps: (typeof KEEPS)[number];
}

/** The clip that is being laid out. It is no part of the level until it is applied. */
export const useClip = create<ClipState>(() => ({ points: [], keeps: KEEPS[0] }));

export const clearClip = (): void => useClip.setState(useClip.getInitialState());

useClip.subscribe(refreshSoon);
useToolSettings.subscribe((now, before) => now.tool !== before.tool && clearClip());
useLevel.subscribe((now, before) => now.level !== before.level && clearClip());

export const cycleKeptSide = (): void =>
  useClip.setState(({ keeps }) => ({ keeps: KEEPS[(KEEPS.indexOf(keeps) + 1) % KEEPS.length] }));

/** Two directions closer than this sine give no plane. */
const IN_LINE = 1e-6;

/** Nothing, until the points settle one. */
export function clipPlane(): Plane | undefined {
  const [a, b, c] = useClip.getState().points;
  if (!b) return undefined;
  const line = normalise(subtract(b.point, a.point));
  const ways = c ? [normalise(subtract(c.point, a.point))] : [a.along, b.along];
  const across = ways
    .map((way) => cross(line, way))
    .reduce((best, each) => (length(each) > length(best) + IN_LINE ? each : best));
  if (length(across) < IN_LINE) return undefined;
  const normal = normalise(across);
  return { normal, offset: dot(normal, a.point) };
}

export function applyClip(): void {
  const plane = clipPlane();
  if (!plane) return;
  const { keeps } = useClip.getState();
  const solids = selected()?.solids.filter(isClosedKind) ?? [];
  const missed = new EditRefused(
    solids.length > 0
      ? 'The plane does not pass through the selection.'
      : 'Select a closed solid to clip. Planes, models, markers and placed prefabs cannot be clipped.',
  );
  editOnce(
    keeps === 'both' ? 'Split' : 'Clip',
    (draft) => {
      if (keeps === 'both') {
        const halves = splitSolids(draft, solids, plane);
        if (halves.length > 0) return [...selection(), ...halves];
      } else if (clipSolids(draft, solids, keeps === 'back' ? plane : flipped(plane)) > 0) {
        return undefined;
      }
      throw missed;
    },
    clearClip,
  );
}
