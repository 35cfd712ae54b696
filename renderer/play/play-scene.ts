import type { PlaySession } from '../../shared/play/session.ts';
import type { PlacedBody } from '../draw/body-scene.ts';

/** What Play shows. It changes every frame, so it stays out of React. */
export const playScene: { session?: PlaySession; body?: PlacedBody } = {};
