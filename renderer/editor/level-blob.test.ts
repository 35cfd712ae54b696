import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newMarker } from '../../shared/level/format/markers.ts';
import { SOLID_VALUE } from '../../shared/level/format/solids.ts';
import { writeLevel, writeSnapshot } from '../../shared/level/write.ts';
import { anyEdit, documentWith, historyOf, solid } from '../../shared/residency/testing/worlds.ts';
import { runNow } from '../../shared/work/steps.ts';
import { LevelBlob } from './level-blob.ts';

const blocks = (count: number) =>
  Array.from({ length: count }, (_, at) => solid(`b${at}`, 'block', [1, 2, 3]));

test('after any edits it holds what Save writes, and nothing of an edit in progress', () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(0, 1, 510, 1100),
      fc.array(fc.tuple(anyEdit, fc.boolean()), { maxLength: 4 }),
      async (count, edits) => {
        const document = documentWith([newMarker('spawn', { id: 'start' }), ...blocks(count)]);
        const [history, blob] = [historyOf(document), new LevelBlob()];
        const written = () => runNow(blob.write(history.committed())).text();
        for (const [edit, isKept] of edits) {
          const before = writeLevel(document);
          const open = history.begin('Drag');
          open.update(edit);
          expect([await written(), writeSnapshot(history.committed())]).toEqual([before, before]);
          open[isKept ? 'commit' : 'cancel']();
        }
        expect(await written()).toBe(writeLevel(document));
      },
    ),
    { seed: 10, numRuns: 15 },
  ));

test('one edit in a large level writes one piece again', () => {
  const document = documentWith(blocks(5120));
  const [history, blob] = [historyOf(document), new LevelBlob()];
  runNow(blob.write(history.committed()));
  history.transact('Remove', (draft) => draft.remove('b3000'));
  const write = vi.spyOn(SOLID_VALUE, 'write');
  onTestFinished(() => write.mockRestore());
  runNow(blob.write(history.committed()));
  expect(write).toHaveBeenCalledTimes(511);
});
