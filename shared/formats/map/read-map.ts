import type { Group } from '../../level/change.ts';
import { LevelDocument } from '../../level/document.ts';
import { tidyVector } from '../../level/edits/tidy.ts';
import { EMPTY_SETTINGS } from '../../level/format/level.ts';
import { slugOf } from '../../level/free-id.ts';
import type { Refusal } from '../../level/problem.ts';
import { DEEPEST_NESTING } from '../../level/read-settings.ts';
import { boundsOfPoints, centreOf } from '../../math/bounds.ts';
import { ZERO, type Vec3 } from '../../math/vector.ts';
import type { JsonObject, Solid } from '../../solids/solid.ts';
import { during, type Steps } from '../../work/steps.ts';
import type { Imported, ReadOptions } from '../format.ts';
import { BrushReader } from './brush-reader.ts';
import { propertiesOf, valueOf } from './keys.ts';
import { parseMap, type MapEntity } from './parse.ts';
import { markerOfEntity, originOf } from './point-entities.ts';
import { Unexpected } from './scanner.ts';
import { Summary } from './summary.ts';
import { USUAL_SCALE } from './units.ts';

/** An entity, and what it becomes. */
interface Plan {
  readonly entity: MapEntity;
  readonly id: string;
  readonly classname: string;
  readonly properties: JsonObject | undefined;
  readonly becomes: 'world' | 'group' | 'marker';
  parent?: Plan;
}

export const MOST_CHARACTERS = 200_000_000;
const RECORDS_PER_STEP = 128;
const PARSED = 0.4;

export function* readMapSteps(
  text: string,
  { scale = USUAL_SCALE, onSolid }: ReadOptions = {},
): Steps<Imported | Refusal> {
  if (text.length > MOST_CHARACTERS)
    return { ok: false, problem: { cause: `a map may be at most ${MOST_CHARACTERS / 1e6} MB` } };
  const summary = new Summary();
  let entities: MapEntity[];
  try {
    entities = yield* during(0, PARSED, parseMap(text, summary));
  } catch (error) {
    if (!(error instanceof Unexpected)) throw error;
    return { ok: false, problem: { line: error.line, cause: error.message } };
  }
  if (entities.length === 0) return { ok: false, problem: { cause: 'the map is empty' } };
  const plans = entities.map(planOf);
  nest(plans, summary);
  const document = yield* during(PARSED, 1, build(plans, scale, summary, onSolid));
  return { ok: true, document, notes: summary.notes() };
}

/** Ids count as the comments in a map do: `func_door-12-3` is brush 3 of entity 12. */
function planOf(entity: MapEntity, index: number): Plan {
  const properties = propertiesOf(entity.keys);
  const classname = valueOf(properties, 'classname') ?? '';
  const isWorld = classname.toLowerCase() === 'worldspawn' || (index === 0 && !classname && entity.parts > 0);
  const stem = /^\w{1,60}$/.test(classname)
    ? classname
    : (slugOf(classname)?.replaceAll('-', '_') ?? 'entity');
  const becomes = isWorld ? 'world' : entity.parts > 0 || classname === 'func_group' ? 'group' : 'marker';
  return {
    entity,
    id: isWorld && index === 0 ? 'brush' : `${stem}-${index}`,
    classname,
    properties,
    becomes,
  };
}

/** Follows TrenchBroom's keys. A group may come after its members. */
function nest(plans: readonly Plan[], summary: Summary): void {
  const containers = new Map<string | undefined, Plan>();
  for (const plan of plans.toReversed()) {
    if (plan.becomes === 'group' && plan.properties?.['_tb_type'])
      containers.set(valueOf(plan.properties, '_tb_id'), plan);
  }
  for (const plan of plans) {
    const wanted = valueOf(plan.properties, '_tb_group') ?? valueOf(plan.properties, '_tb_layer');
    if (wanted === undefined || plan.becomes === 'world') continue;
    plan.parent = containers.get(wanted);
    if (!plan.parent) summary.count('lostGroup', plan.entity.line);
  }
  const cutWhere = (isTooDeep: (plan: Plan, ancestor: Plan, depth: number) => boolean): void => {
    for (const plan of plans) {
      for (
        let [above, depth] = [plan.parent, 1];
        above && depth <= DEEPEST_NESTING;
        above = above.parent, depth++
      ) {
        if (plan.becomes !== 'group' || !isTooDeep(plan, above, depth)) continue;
        plan.parent = undefined;
        summary.count('lostGroup', plan.entity.line);
        break;
      }
    }
  };
  cutWhere((plan, ancestor) => plan === ancestor);
  cutWhere((_plan, _ancestor, depth) => depth === DEEPEST_NESTING);
}

function* build(
  plans: readonly Plan[],
  unitsPerMetre: number,
  summary: Summary,
  onSolid: ReadOptions['onSolid'],
): Steps<LevelDocument> {
  const brushes = new BrushReader(unitsPerMetre, summary);
  const total = plans.reduce((sum, { entity }) => sum + (entity.brushes.length || 1), 0);
  const solids: Solid[] = [];
  const markers: Solid[] = [];
  /** By group: where all that is in it stands. */
  const places = new Map<Plan, Vec3[]>();
  let done = 0;
  const place = (record: Solid, within: Plan | undefined): void => {
    for (let plan = within; plan; plan = plan.parent)
      (places.get(plan) ?? places.set(plan, []).get(plan)!).push(record.position);
  };

  for (const plan of plans) {
    const { entity, id, classname, properties, becomes, parent } = plan;
    const origin = becomes === 'world' ? ZERO : originOf(properties, unitsPerMetre);
    if (becomes === 'marker') {
      if (!origin) summary.count('badOrigin', entity.line);
      // Only a class that is called "brush" could take the id of one of the world's brushes.
      markers.push(markerOfEntity(id.replace(/^brush-/, 'entity-'), properties, unitsPerMetre, parent?.id));
      place(markers.at(-1)!, parent);
      if (++done % RECORDS_PER_STEP === 0) yield done / total;
    }
    const owner = { id, classname, origin: origin ?? ZERO, group: becomes === 'group' ? id : undefined };
    for (const brush of entity.brushes) {
      const solid = brushes.read(brush, owner);
      if (++done % RECORDS_PER_STEP === 0) yield done / total;
      if (!solid) continue;
      solids.push(solid);
      onSolid?.(solid);
      if (becomes === 'group') place(solid, plan);
    }
  }

  const properties = propertiesOf(
    plans.flatMap(({ becomes, entity }) => (becomes === 'world' ? entity.keys : [])),
  );
  const document = new LevelDocument({
    ...EMPTY_SETTINGS,
    name: valueOf(properties, 'message'),
    player: 'quake',
    properties,
    materials: brushes.materials(),
    groups: plans.filter(({ becomes }) => becomes === 'group').map((plan) => groupOf(plan, places.get(plan))),
  });
  for (const record of solids.concat(markers)) document.load(record);
  return document;
}

const groupOf = (
  { id, classname, properties, parent }: Plan,
  places: readonly Vec3[] | undefined,
): Group => ({
  id,
  name:
    valueOf(properties, '_tb_name') ??
    ([classname, valueOf(properties, 'targetname')].join(' ').trim() || undefined),
  parent: parent?.id,
  pivot: places ? tidyVector(centreOf(boundsOfPoints(places))) : ZERO,
  properties,
});
