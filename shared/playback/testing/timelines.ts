import { describeProblem, readLevel } from '../../level/read.ts';

export const timelineText = (solids: object[], tracks: unknown[], rest: object = {}, timeline: object = {}) =>
  JSON.stringify(
    {
      format: 'formwork-level',
      version: 1,
      solids,
      ...rest,
      timeline: { duration: 4, fps: 20, ...timeline, tracks },
    },
    undefined,
    1,
  );

/** Throws the reader's message. */
export function animated(...parts: Parameters<typeof timelineText>) {
  const read = readLevel(timelineText(...parts));
  if (!read.ok) throw new Error(describeProblem(read.problem));
  return read.document;
}

export const block = (id: string, fields: object = {}) => ({ id, kind: 'block', size: [2, 2, 2], ...fields });

/** From one value to another in four seconds. */
export const ramp = (solid: string, property: string, from: number, to: number) => ({
  solid,
  property,
  keys: [
    [0, from],
    [4, to],
  ],
});

export const groupRamp = (group: string, property: string, to: number) => ({
  ...ramp(group, property, 0, to),
  solid: undefined,
  group,
});
