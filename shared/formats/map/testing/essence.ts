import type { LevelDocument } from '../../../level/document.ts';
import { add, type Vec3 } from '../../../math/vector.ts';
import { enclosureOfBrush, isBrush } from '../../../solids/brush.ts';
import { parametricKindOf } from '../../../solids/kinds.ts';
import { planeOfEquation } from '../../../solids/plane-equation.ts';
import { centreOf } from '../../../math/bounds.ts';
import type { SizedSolid, Solid } from '../../../solids/solid.ts';
import { valveAlignment } from '../alignment.ts';
import { mapFromLevel } from '../units.ts';

// The offset keeps values on a map's grid away from where rounding turns.
const rough = (numbers: readonly number[]): string =>
  numbers.map((value) => Math.floor(value * 1e4 + 0.3183) + 0).join();

function facesOf(solid: Solid): string[] {
  const sides: readonly { face: string; normal: Vec3 }[] = isBrush(solid)
    ? solid.planes.map((plane, index) => ({ ...planeOfEquation(plane), face: String(index) }))
    : parametricKindOf(solid).pieces(solid as SizedSolid)[0];
  return sides.map(({ face, normal }) => {
    const { material = solid.material, alignment, flags = [] } = solid.faces?.[face] ?? {};
    return [
      rough(normal),
      material,
      rough(valveAlignment(alignment, mapFromLevel(normal))),
      flags.length > 1 ? flags : '',
    ].join(' ');
  });
}

/** What a round trip keeps of an imported map, as sorted lines that hold no ids. */
export function essenceOf(document: LevelDocument): string[] {
  const groups = new Map(document.settings.groups.map((group) => [group.id, group]));
  const pathOf = (id?: string): unknown[] =>
    id === undefined ? [] : [groups.get(id)!.properties, ...pathOf(groups.get(id)!.parent)];
  return [
    { ...document.settings.properties, mapversion: undefined },
    ...[...groups.keys()].map(pathOf),
    ...document.markers().map(({ properties, group }) => [properties, pathOf(group)]),
    ...document
      .solids()
      .map((solid) => [
        rough(
          isBrush(solid) ? add(solid.position, centreOf(enclosureOfBrush(solid).bounds)) : solid.position,
        ),
        solid.size && rough(solid.size),
        solid.role,
        facesOf(solid),
        pathOf(solid.group),
      ]),
  ]
    .map((each) => JSON.stringify(each))
    .toSorted();
}
