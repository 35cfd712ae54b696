import { distance } from '../../shared/math/vector.ts';
import { DETAIL_MODES } from '../../shared/view/view-options.ts';
import { freezeView } from '../commands/view-commands.ts';
import { VIEW_MODES, viewModeOf } from '../draw/view-modes/view-modes.ts';
import { camera, plan, setCamera, setPlan, type Plan } from '../editor/camera.ts';
import { EXPOSURES, LAYOUTS, useViewSettings, type ViewSettings } from '../editor/view-settings.ts';
import {
  choiceArgument,
  flagArgument,
  listArgument,
  numberArgument,
  objectArgument,
  pointArgument,
  refuse,
} from './arguments.ts';

const LARGEST_BUFFER_PIXELS = 8192;
const FLAGS = ['culling', 'occlusion', 'leavesOnly'] as const;
const VIEW_KEYS = ['layout', 'plan', 'mode', 'variant', 'detail', 'exposure', 'frozen', 'size', ...FLAGS];

export function requestCamera(request: unknown): void {
  const given = objectArgument('The camera', request, ['eye', 'target', 'fov']);
  const eye = pointArgument('eye', given.eye ?? camera().eye);
  const target = pointArgument('target', given.target ?? camera().target);
  const fov = numberArgument('fov', given.fov ?? camera().fov);
  if (fov <= 0 || fov >= 180) refuse('fov', 'between 0 and 180 degrees', fov);
  const reach = distance(eye, target);
  if (reach === 0 || reach === Infinity) refuse('target', 'a point apart from the eye', target);
  setCamera({ eye, target, fov });
}

export function requestView(request: unknown): void {
  const given = objectArgument('The view', request, VIEW_KEYS);
  const next: { -readonly [Key in keyof ViewSettings]: ViewSettings[Key] } = {
    ...useViewSettings.getState(),
  };
  if (given.layout !== undefined) next.layout = choiceArgument('layout', given.layout, LAYOUTS);
  if (given.mode !== undefined) next.mode = choiceArgument('mode', given.mode, idsOf(VIEW_MODES));
  if (given.variant !== undefined)
    next.variant = choiceArgument('variant', given.variant, idsOf(viewModeOf(next.mode).variants));
  if (given.detail !== undefined) next.detail = choiceArgument('detail', given.detail, DETAIL_MODES);
  if (given.exposure !== undefined) next.exposure = exposureFrom(given.exposure);
  if (given.size !== undefined) next.size = given.size === null ? undefined : bufferSize(given.size);
  for (const key of FLAGS) next[key] = flagArgument(key, given[key] ?? next[key]);
  const frozen = flagArgument('frozen', given.frozen ?? next.frozen !== undefined);
  if (given.plan !== undefined) setPlan(planFrom(given.plan));
  useViewSettings.setState(next);
  freezeView(frozen);
}

function exposureFrom(request: unknown): number {
  return (
    EXPOSURES.find((stops) => stops === request) ??
    refuse('exposure', `one of ${EXPOSURES.join(', ')}`, request)
  );
}

function planFrom(request: unknown): Plan {
  const given = objectArgument('plan', request, ['centre', 'span']);
  const span = numberArgument('span', given.span ?? plan().span);
  if (span <= 0) refuse('span', 'more than 0 metres', span);
  return { centre: pointArgument('centre', given.centre ?? plan().centre), span };
}

const idsOf = (list: readonly { id: string }[]): string[] => list.map(({ id }) => id);

function bufferSize(value: unknown): [number, number] {
  const [width, height, ...more] = listArgument('size', value) as number[];
  const fits = (pixels: number): boolean =>
    Number.isInteger(pixels) && pixels >= 1 && pixels <= LARGEST_BUFFER_PIXELS;
  if (more.length === 0 && fits(width) && fits(height)) return [width, height];
  return refuse('size', `two whole numbers from 1 to ${LARGEST_BUFFER_PIXELS}`, value);
}
