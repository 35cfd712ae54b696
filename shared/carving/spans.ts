import { heightAbove } from '../math/plane.ts';
import type { Ray } from '../math/ray.ts';
import { dot, length, scale, type Vec3 } from '../math/vector.ts';
import type { Form } from '../solids/solid.ts';
import { bodyOf, type Body, type Side } from './body.ts';

/** Where a line passes through a face. The normal points out of the solid. */
export interface Crossing {
  readonly distance: number;
  readonly normal: Vec3;
  readonly face: string;
}

export interface Span {
  readonly enter: Crossing;
  readonly leave: Crossing;
}

/** Shorter spans and gaps are only rounding. */
const SHORTEST_METRES = 1e-9;

/**
 * The stretches of a local-space line that lie in the solid, in order, those behind its origin too.
 * It needs only planes, so picking never waits for pieces or triangles.
 */
export const spansOf = (form: Form, line: Ray): Span[] =>
  spansIn(bodyOf(form), line, SHORTEST_METRES / length(line.direction));

export function spansIn(body: Body, line: Ray, shortest: number): Span[] {
  const parts = body.cells.flatMap((cell) => spanIn(cell, line) ?? []);
  let spans: Span[] = [];
  for (const { enter, leave } of parts.sort((a, b) => a.enter.distance - b.enter.distance)) {
    const last = spans.at(-1);
    if (!last || enter.distance > last.leave.distance + shortest) spans.push({ enter, leave });
    else if (leave.distance > last.leave.distance) spans[spans.length - 1] = { enter: last.enter, leave };
  }
  for (const cut of body.cuts) {
    if (spans.length === 0) break;
    for (const gap of spansIn(cut, line, shortest)) spans = spans.flatMap((span) => without(span, gap));
  }
  return spans.filter(({ enter, leave }) => leave.distance - enter.distance > shortest);
}

function without(span: Span, gap: Span): Span[] {
  if (gap.leave.distance <= span.enter.distance || gap.enter.distance >= span.leave.distance) return [span];
  return [
    { enter: span.enter, leave: reversed(gap.enter) },
    { enter: reversed(gap.leave), leave: span.leave },
  ].filter(({ enter, leave }) => leave.distance > enter.distance);
}

const reversed = (crossing: Crossing): Crossing => ({ ...crossing, normal: scale(crossing.normal, -1) });

function spanIn(cell: readonly Side[], { origin, direction }: Ray): Span | undefined {
  let enter: Crossing | undefined;
  let leave: Crossing | undefined;
  for (const side of cell) {
    const { normal, face } = side;
    const height = heightAbove(side, origin);
    const rate = dot(normal, direction);
    const distance = -height / rate;
    if (rate === 0 && height > 0) return undefined;
    if (rate < 0 && (!enter || distance > enter.distance)) enter = { distance, normal, face };
    if (rate > 0 && (!leave || distance < leave.distance)) leave = { distance, normal, face };
    if (enter && leave && enter.distance > leave.distance) return undefined;
  }
  return enter && leave && { enter, leave };
}
