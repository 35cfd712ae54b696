import { isCarved } from '../carving/body.ts';
import { MOST_CARVED_PLANES, planeCountOf } from '../carving/limits.ts';
import type { Form, Solid } from '../solids/solid.ts';
import { MOST_STEPS, stairs, stepCountOf, type Stairs } from '../solids/stairs.ts';
import type { Draft, EachEdited } from './draft.ts';
import { EditRefused } from './edits/limits.ts';
import { under, type Fault } from './problem.ts';

const counted = (count: number): string => count.toLocaleString('en');

/** Refuses a solid whose values are each in range, but which together ask for too much geometry. */
export function checkWorkload(form: Form): Fault | undefined {
  const fault = checkSteps(form);
  if (fault || !isCarved(form)) return fault;
  const planes = planeCountOf(form);
  if (planes <= MOST_CARVED_PLANES) return undefined;
  return {
    path: [form.cuts ? 'cuts' : 'clips'],
    cause: `with its cuts and clips, the solid has ${counted(planes)} faces, and the limit is ${counted(MOST_CARVED_PLANES)}`,
    fix: 'Give round solids fewer sides, or split it into several.',
  };
}

function checkSteps(form: Form): Fault | undefined {
  const steps = form.kind === stairs.id ? stepCountOf(form as Stairs) : 0;
  if (steps > MOST_STEPS) {
    return {
      path: ['size'],
      cause: `the stairs have ${counted(steps)} steps, and the limit is ${counted(MOST_STEPS)}`,
      fix: 'Make the steps higher, or split the stairs into flights.',
    };
  }
  for (let index = 0; form.cuts && index < form.cuts.length; index++) {
    const fault = checkSteps(form.cuts[index]);
    if (fault) return under(['cuts', index], fault);
  }
  return undefined;
}

/** For an edit, before it does any work on the solid. */
export function requireWorkable(form: Form): void {
  const fault = checkWorkload(form);
  if (fault) throw new EditRefused(`${fault.cause[0].toUpperCase()}${fault.cause.slice(1)}. ${fault.fix}`);
}

export function refuseUnworkable(_: Draft, eachEdited: EachEdited): void {
  eachEdited((_before, after: Solid | undefined) => after && requireWorkable(after));
}
