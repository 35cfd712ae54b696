import type { Vec3 } from '../../shared/math/vector.ts';
import { KINDS } from '../../shared/solids/kinds.ts';
import { Random } from '../levels/random.ts';

const COMMANDS = [
  'duplicate',
  'subtract',
  'hollow',
  'convertToBrush',
  'group',
  'ungroup',
  'drop',
  'delete',
  'undo',
  'redo',
];
const EDITS_PER_FRAME = 25;

/** Makes random edits around a point, through the scripting API and the commands. */
export async function editAtRandom(seed: number, edits: number, around: Vec3): Promise<void> {
  const { formwork } = window;
  const random = new Random(seed);
  const halves = (least: number, most: number): number => Math.round(2 * random.between(least, most)) / 2;
  const spot = (): Vec3 => [
    around[0] + halves(-15, 15),
    around[1] + halves(0, 3),
    around[2] + halves(-15, 15),
  ];
  const ids: string[] = [];
  const add = async (): Promise<void> => {
    const { id: kind, sheet } = random.pick(KINDS);
    const size: Vec3 = [halves(0.5, 3), sheet ? 0 : halves(0.5, 3), halves(0.5, 3)];
    ids.push(await formwork.add({ kind, size, position: spot(), ...(kind === 'sphere' && { sides: 8 }) }));
  };
  const recent = (): string => random.pick(ids.slice(-10));
  const command = async (): Promise<void> => {
    formwork.select([recent()]);
    await formwork.run(`edit.${random.pick(COMMANDS)}`);
  };
  const move = async (): Promise<void> => formwork.update(recent(), { position: spot() });
  const turn = async (): Promise<void> => formwork.update(recent(), { rotation: [0, halves(-180, 180), 0] });
  await add();
  for (let made = 1; made < edits;) {
    // It may name a solid that has since gone, or ask what cannot be done to one.
    const isMade = await random
      .pick([add, move, turn, command, command])()
      .then(
        () => true,
        () => false,
      );
    if (isMade && ++made % EDITS_PER_FRAME === 0) await formwork.idle();
  }
  await formwork.idle();
}
