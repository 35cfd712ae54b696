import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readMapSteps } from '../../shared/formats/map/read-map.ts';
import { buildShape } from '../../shared/geometry/build-shape.ts';
import { UnusableSolids } from '../../shared/inspect/check-models.ts';
import { inspectLevel } from '../../shared/inspect/inspect-level.ts';
import { LevelDocument } from '../../shared/level/document.ts';
import { describeProblem, type Refusal } from '../../shared/level/problem.ts';
import { readPastedSteps } from '../../shared/level/read-pasted.ts';
import { readLevel } from '../../shared/level/read.ts';
import { documentOf } from '../../shared/level/testing/level-text.ts';
import { parseAngle, parseLength } from '../../shared/level/typed-number.ts';
import { typedFormOf, valueOfTyped } from '../../shared/level/typed-value.ts';
import { writeLevel } from '../../shared/level/write.ts';
import { decodeSidecar, encodeSidecar } from '../../shared/models/sidecar.ts';
import { solid } from '../../shared/residency/testing/worlds.ts';
import { runNow } from '../../shared/work/steps.ts';
import { damagedJson, damagedText } from './damage.ts';
import type { Dice } from './dice.ts';
import { MAPS, someLevel, someRecords, TYPED } from './specimens.ts';

export interface FuzzedReader {
  inputOf(dice: Dice): string | Promise<string>;
  /** Whether the input was accepted. It throws at any fault of the reader's. */
  tryOn(input: string): Promise<boolean>;
}

function isNamed({ problem }: Refusal): false {
  assert.match(problem.cause, /\w/);
  assert.doesNotMatch(describeProblem(problem), /\[object |\bundefined\b/);
  return false;
}

/** It can be written, read back and derived. */
async function isSound(document: LevelDocument): Promise<true> {
  const text = writeLevel(document);
  assert.equal(writeLevel(documentOf(text)), text);
  try {
    const { volume, bounds, openEdges, coverage } = await inspectLevel(document);
    assert.ok([volume, ...(bounds?.min ?? []), ...(bounds?.max ?? [])].every(Number.isFinite), 'not finite');
    assert.deepEqual({ openEdges, ...coverage }, { openEdges: 0, missing: 0, duplicate: 0 });
  } catch (error) {
    // No model has a file here.
    if (!(error instanceof UnusableSolids) || !/model|\.gl|cuts overlap/.test(error.lines.join()))
      throw error;
  }
  return true;
}

const damaged = (value: unknown, dice: Dice): string =>
  dice.below(4) > 0 ? damagedJson(value, dice) : damagedText(JSON.stringify(value, null, 1), dice);

const CHECKSUM_BYTES = 32;

export const READERS: Readonly<Record<string, FuzzedReader>> = {
  level: {
    inputOf: (dice) => damaged(someLevel(dice), dice),
    async tryOn(text) {
      const read = readLevel(text);
      return read.ok ? isSound(read.document) : isNamed(read);
    },
  },
  map: {
    inputOf: (dice) => damagedText(dice.pick(MAPS), dice),
    async tryOn(text) {
      const read = runNow(readMapSteps(text));
      return read.ok ? isSound(read.document) : isNamed(read);
    },
  },
  clipboard: {
    inputOf: (dice) => damaged(someRecords(dice), dice).slice(1, -1),
    async tryOn(text) {
      const read = runNow(readPastedSteps(text, new LevelDocument().settings));
      if (!read.ok) return isNamed(read);
      const document = new LevelDocument(read.excerpt.settings);
      read.excerpt.records.forEach((record, at) => document.load({ ...record, id: `pasted-${at}` }));
      return isSound(document);
    },
  },
  sidecar: {
    async inputOf(dice) {
      const whole = Buffer.from(await encodeSidecar('key', buildShape(solid('a', 'ramp', [2, 2, 2]))));
      const bytes = Buffer.from(damagedText(whole.toString('latin1'), dice), 'latin1');
      // With a checksum that holds, the damage reaches the rest of the reader.
      if (dice.below(4) > 0) createHash('sha256').update(bytes.subarray(CHECKSUM_BYTES)).digest().copy(bytes);
      return bytes.toString('base64');
    },
    tryOn: async (text) => (await decodeSidecar(new Uint8Array(Buffer.from(text, 'base64')))) !== undefined,
  },
  typed: {
    inputOf: (dice) => damagedText(dice.pick(TYPED), dice),
    async tryOn(text) {
      const results = [parseLength(text), parseAngle(text)];
      for (const each of results) assert.ok(each.ok ? Number.isFinite(each.value) : each.reason.length > 0);
      try {
        const shown = typedFormOf(valueOfTyped(text));
        assert.equal(typedFormOf(valueOfTyped(shown)), shown);
      } catch (error) {
        // A refusal is a plain error.
        if ((error as object).constructor !== Error) throw error;
      }
      return results.some(({ ok }) => ok);
    },
  },
};
