import type { ViewRequest } from '../../renderer/api/formwork-api.ts';
import type { Pose } from '../levels/paths.ts';
import { canvas, context, drawPicture, settle, timeFrame, timeToFrame, type FrameTime } from './canvas.ts';
import { contender, FRAME_SIZE } from './contender.ts';
import { longestTaskDuring } from './long-tasks.ts';

/** The level arrives as a file, so that its text is on the heap only while it is being opened. */
export const levelInput = Object.assign(document.createElement('input'), { type: 'file' });

export const setView = (settings: ViewRequest): void => window.formwork.setView(settings);
export const residentBytes = (): number => window.formwork.stats().residency.bytes;

/** Gives the renderer's name, having checked that the frame is the one that all contenders draw. */
export function checkCanvas(): string {
  contender().frame();
  const gl = context();
  const found = `${gl.drawingBufferWidth}×${gl.drawingBufferHeight} with ${gl.getParameter(gl.SAMPLES)} samples`;
  if (found !== `${FRAME_SIZE.join('×')} with 0 samples`) throw new Error(`The canvas is ${found}`);
  return gl.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
}

const levelText = (): Promise<string> => (levelInput.files as FileList)[0].text();

/** From text to the end of the first full frame. */
export async function timeOpening(pose: Pose): Promise<number> {
  const text = await levelText();
  return timeToFrame(async () => {
    await contender().open(text);
    contender().setCamera(pose);
  });
}

/** The editor draws the first frame in its own time, as it does for a user. */
export async function longestTaskOpening(): Promise<number> {
  const text = await levelText();
  return longestTaskDuring(async () => {
    await window.formwork.open(text);
    await new Promise(requestAnimationFrame);
  });
}

const WARM_UP_MILLISECONDS = 400;

/** Warms up on other poses, so that every timed frame is the first of its view. */
export async function timeFrames(warmUp: readonly Pose[], poses: readonly Pose[]): Promise<FrameTime[]> {
  const jumpTo = (pose: Pose): FrameTime => {
    contender().setCamera(pose);
    return timeFrame();
  };
  await settle();
  const warm = performance.now() + WARM_UP_MILLISECONDS;
  for (let index = 0; performance.now() < warm; index++) jumpTo(warmUp[index % warmUp.length]);
  return poses.map(jumpTo);
}

/** As a data URL of a PNG. */
export function photograph(pose: Pose): string {
  contender().setCamera(pose);
  contender().frame();
  return canvas().toDataURL();
}

export type Saving = 'culling' | 'occlusion';

/** The share of pixels in which the first frame after a jump differs from that view without the saving. */
export async function compareWithout(
  saving: Saving,
  from: Pose,
  to: Pose,
  tolerance: number,
): Promise<number> {
  window.formwork.setCamera(from);
  await settle();
  window.formwork.setCamera(to);
  const culled = drawPicture();
  setView({ [saving]: false });
  const reference = drawPicture();
  setView({ [saving]: true });
  if (new Set(new Uint32Array(reference.buffer)).size < 2) throw new Error('The reference picture is blank');

  let differing = 0;
  for (let pixel = 0; pixel < culled.length; pixel += 4) {
    const differs = (channel: number): boolean =>
      Math.abs(culled[pixel + channel] - reference[pixel + channel]) > tolerance;
    if (differs(0) || differs(1) || differs(2)) differing++;
  }
  return differing / (culled.length / 4);
}

export function arriveAt(pose: Pose): Promise<void> {
  window.formwork.setCamera(pose);
  return settle();
}

/** Moves the camera once per display frame and leaves the drawing to the editor. Gives the longest task. */
export async function fly(poses: readonly Pose[]): Promise<number> {
  return longestTaskDuring(async () => {
    for (const pose of poses) {
      window.formwork.setCamera(pose);
      await new Promise(requestAnimationFrame);
    }
    await window.formwork.idle();
  });
}
