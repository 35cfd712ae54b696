import type { Vec3 } from '../../math/vector.ts';
import { isMarker } from '../../solids/marker.ts';
import type { Solid } from '../../solids/solid.ts';
import { newMarker } from '../format/markers.ts';
import { show } from '../problem.ts';
import type { Dispute } from './fields.ts';
import type { Identified } from './versions.ts';

export interface Conflict {
  /** Such as `solid "wall"`. */
  readonly subject: string;
  /** What each side did, and where its version now is. */
  readonly account: string;
  readonly position?: Vec3;
}

/** In the name of all that a conflict adds to a level, so that one search finds it. */
export const CONFLICT_WORDS = 'merge conflict';

export const describeConflict = ({ subject, account }: Conflict): string =>
  `Conflict in ${subject}: ${account}`;

export const nounOf = (record: Solid): string => (isMarker(record) ? 'marker' : 'solid');

export const subjectOf = (noun: string, { id, name }: Identified): string =>
  `${noun} ${show(id)}${name ? ` (${show(name)})` : ''}`;

const inFull = (value: unknown): string => JSON.stringify(value) ?? 'none';

/** The values are given in full, since the account may be the only place that holds theirs. */
export const accountOf = (disputes: readonly Dispute[]): string =>
  disputes
    .map(
      ({ path, ours, theirs }) =>
        `both sides changed ${inFull(path.join('.'))} (ours ${inFull(ours)}, theirs ${inFull(theirs)})`,
    )
    .join('; ');

/** Their version, to stand beside ours. */
export const asTheirCopy = <Item extends Identified>(item: Item, id: string): Item => ({
  ...item,
  id,
  name: `${item.name || item.id} (theirs, ${CONFLICT_WORDS})`,
});

export const noteOf = (conflict: Conflict, id: string): Solid =>
  newMarker('note', {
    id,
    name: `${conflict.subject} (${CONFLICT_WORDS})`,
    position: conflict.position,
    text: describeConflict(conflict),
  });
