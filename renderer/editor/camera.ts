import type { Camera } from '../../shared/view/camera.ts';

export const HOME_CAMERA: Camera = { eye: [7, 6, 10], target: [0, 0.5, 0], fov: 60 };

// The camera changes every frame, so it stays out of React.
let current = HOME_CAMERA;
const listeners = new Set<() => void>();

export const camera = (): Camera => current;

export function setCamera(next: Camera): void {
  current = next;
  for (const listener of listeners) listener();
}

export function onCameraChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
