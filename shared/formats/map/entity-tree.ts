import type { Group } from '../../level/change.ts';
import { idSource } from '../../level/free-id.ts';
import { valueOf, type Keys } from './keys.ts';
import type { Summary } from './summary.ts';

/** An entity on its way out. */
export interface Entity {
  readonly keys: Keys;
  readonly brushes: string[];
}

/** Where the members of a group go. */
export interface Home {
  /** Takes their brushes. */
  readonly entity: Entity;
  /** Whether that is an entity of the game, and not the world, a layer or a group. */
  readonly isBrushEntity: boolean;
  /** The keys that put another entity in the same layer or group. */
  readonly membership: Keys;
}

const NO_MEMBERSHIP: Keys = { _tb_layer: undefined, _tb_group: undefined };

/** A group with a `classname` is that entity. Any other is a group or a layer as TrenchBroom writes them. */
export function homesOf(
  groups: readonly Group[],
  world: Entity,
  summary: Summary,
): Map<string | undefined, Home> {
  const byId = new Map(groups.map((group) => [group.id, group]));
  const homes = new Map<string | undefined, Home>([
    [undefined, { entity: world, isBrushEntity: false, membership: NO_MEMBERSHIP }],
  ]);
  const ownNumbers = new Set(groups.map(({ properties }) => valueOf(properties, '_tb_id')));
  const usedNumbers = new Set<string>();
  const freeName = idSource(groups.flatMap(({ properties }) => valueOf(properties, '_tb_name') ?? []));
  let lastNumber = 0;

  function numberFor({ properties }: Group): string {
    let number = valueOf(properties, '_tb_id');
    if (number === undefined || usedNumbers.has(number)) {
      do number = String(++lastNumber);
      while (ownNumbers.has(number));
    }
    usedNumbers.add(number);
    return number;
  }

  function newHome(group: Group): Home {
    const { id, name, parent, properties } = group;
    const outer = homeOf(parent);
    const [classname, type] = [valueOf(properties, 'classname'), valueOf(properties, '_tb_type')];
    if (classname && !type) {
      return {
        entity: { keys: { ...properties, ...outer.membership }, brushes: [] },
        isBrushEntity: true,
        membership: outer.membership,
      };
    }
    if (outer.isBrushEntity) {
      summary.count('innerGroup');
      return outer;
    }
    const sort = type === '_tb_layer' && parent === undefined ? '_tb_layer' : '_tb_group';
    const number = numberFor(group);
    const title =
      name !== undefined && name === valueOf(properties, '_tb_name') ? name : freeName(name || id);
    const keys = {
      classname: 'func_group',
      ...properties,
      _tb_type: sort,
      _tb_name: title,
      _tb_id: number,
      ...outer.membership,
    };
    return {
      entity: { keys, brushes: [] },
      isBrushEntity: false,
      membership: { ...NO_MEMBERSHIP, [sort]: number },
    };
  }

  const homeOf = (id: string | undefined): Home =>
    homes.get(id) ?? homes.set(id, newHome(byId.get(id!)!)).get(id)!;
  for (const { id } of groups) homeOf(id);
  return homes;
}
