import type { JsonPath } from '../../../shared/level/problem.ts';
import { propertyAt } from '../../../shared/level/timeline/follow-paths.ts';
import { findProperty, isFound } from '../../../shared/level/timeline/property-path.ts';
import type { Track } from '../../../shared/level/timeline/timeline.ts';
import type { Axis } from '../../../shared/math/vector.ts';
import { kindOf } from '../../../shared/solids/kinds.ts';
import type { Solid } from '../../../shared/solids/solid.ts';
import { AXIS_NAMES } from '../../tools/marks.ts';

const VECTORS = new Set<unknown>(['position', 'rotation', 'size']);
const ITEM_NOUNS: Readonly<Record<string, string>> = {
  cuts: 'cut',
  bands: 'band',
  terms: 'wave',
  clips: 'clip',
  planes: 'plane',
  path: 'point',
};

const spaced = (key: string): string => key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

function wordsAt(record: Solid, steps: JsonPath): string[] {
  return steps.flatMap((step, at) => {
    if (typeof step === 'string') return Object.hasOwn(ITEM_NOUNS, step) ? [] : spaced(step);
    const list = String(steps[at - 1]);
    if (VECTORS.has(list)) return AXIS_NAMES[step as Axis];
    if (!Object.hasOwn(ITEM_NOUNS, list)) return step === 3 ? 'offset' : String(step + 1);
    const name = propertyAt(record, steps.slice(0, at + 1)).slice(
      propertyAt(record, steps.slice(0, at)).length + 1,
    );
    return name === String(step) ? `${ITEM_NOUNS[list]} ${step + 1}` : name;
  });
}

/** As the inspector calls its number, such as "Position Y" or "Swell wave 2 phase". A group has no record. */
export function titleOfTrack({ name, property }: Track, record: Solid | undefined): string {
  if (name) return name;
  if (!record)
    return `${property.startsWith('position') ? 'Offset' : 'Swing'} ${AXIS_NAMES[Number(property.at(-1)) as Axis]}`;
  const found = findProperty(record, property);
  const label = kindOf(record).parameters.find(({ key }) => key === property)?.label;
  const words = label ?? (isFound(found) ? wordsAt(record, found.steps).join(' ') : property);
  return words[0].toUpperCase() + words.slice(1);
}
