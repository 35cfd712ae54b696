import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LevelDocument } from '../../../shared/level/document.ts';
import { History } from '../../../shared/level/history.ts';
import { newSolid } from '../../../shared/level/new-solid.ts';
import { runNow } from '../../../shared/work/steps.ts';
import { OutlinerRows } from './outliner-rows.ts';

const NAMES = ['North Wall', 'Floor', 'wall light'];
const named = (serial: number, name: string) =>
  newSolid('block', { id: `s${serial}`, name, size: [1, 1, 1] });

test('rows equal a plain filter of the level, whatever is edited during and after the scan', () => {
  const edit = fc.tuple(fc.nat(9400), fc.constantFrom(...NAMES, 'remove', 'undo'));
  const edits = fc.array(edit, { maxLength: 30 });
  fc.assert(
    fc.property(fc.constantFrom('', 'WALL'), edits, edits, fc.nat(6000), (query, early, late, first) => {
      const document = new LevelDocument();
      for (let serial = 0; serial < 8960; serial++) document.load(named(serial, NAMES[serial % 3]));
      const history = new History(document, { capture: () => null, restore: () => undefined });
      const apply = ([serial, action]: [number, string]) => {
        if (action === 'undo') history.undo();
        else if (action === 'remove') history.transact('', (draft) => draft.remove(`s${serial}`));
        else history.transact('', (draft) => draft.put(named(serial, action)));
      };

      const rows = new OutlinerRows(document, query);
      const scan = rows.scan();
      expect(scan.next().done).toBe(false);
      early.forEach(apply);
      runNow(scan);
      late.forEach(apply);

      const expected = document.solids().filter(({ name }) => !query || name !== 'Floor');
      expect(rows.count).toBe(expected.length);
      expect(rows.slice(first, first + 40)).toEqual(expected.slice(first, first + 40));
      expect(rows.slice(rows.count - 40, Infinity)).toEqual(expected.slice(-40));
      for (const [serial] of [...early, ...late]) {
        expect(rows.rowOf(`s${serial}`) ?? -1).toBe(expected.findIndex(({ id }) => id === `s${serial}`));
      }
    }),
    { seed: 7, numRuns: 25 },
  );
});
