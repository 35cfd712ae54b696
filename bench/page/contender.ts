import type { FormworkApi } from '../../renderer/api/formwork-api.ts';
import type { Pose } from '../levels/paths.ts';

export const FRAME_SIZE = [1280, 720] as const;

/** The part of `window.formwork` that the peers offer too, so that the same code times them all. */
export interface Contender extends Pick<FormworkApi, 'open' | 'frame' | 'idle'> {
  setCamera(pose: Pose): void;
}

export const contender = (): Contender =>
  (Reflect.get(window, 'peer') as Contender | undefined) ?? window.formwork;
