import { contender, FRAME_SIZE } from './contender.ts';

export function canvas(): HTMLCanvasElement {
  const found = document.querySelector<HTMLCanvasElement>('canvas[aria-label="Viewport"]');
  if (!found) throw new Error('The page has no viewport');
  return found;
}

/** The context that the contender has already made. */
export const context = (): WebGL2RenderingContext => canvas().getContext('webgl2') as WebGL2RenderingContext;

/** Waits for all drawing so far. */
function readPixels(width = 1, height = 1): Uint8Array {
  const gl = context();
  const pixels = new Uint8Array(4 * width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  // A lost context draws nothing, and very quickly.
  if (gl.isContextLost()) throw new Error('The WebGL context was lost');
  return pixels;
}

export function drawPicture(): Uint8Array {
  contender().frame();
  return readPixels(...FRAME_SIZE);
}

export interface FrameTime {
  readonly script: number;
  readonly frame: number;
}

export function timeFrame(): FrameTime {
  const start = performance.now();
  contender().frame();
  const script = performance.now() - start;
  readPixels();
  return { script, frame: performance.now() - start };
}

/** Lets background work and the frames that it asked for end, so that the next clock times none of it. */
export async function settle(): Promise<void> {
  await contender().idle();
  await new Promise(requestAnimationFrame);
  await new Promise((resume) => setTimeout(resume));
  readPixels();
}

/** From the start of an action to the end of the frame that shows it. */
export async function timeToFrame(action: () => unknown): Promise<number> {
  await settle();
  const start = performance.now();
  await action();
  timeFrame();
  return performance.now() - start;
}
