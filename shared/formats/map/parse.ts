import { show } from '../../level/problem.ts';
import { MOST_PLANES } from '../../solids/brush.ts';
import type { Steps } from '../../work/steps.ts';
import type { KeyValue } from './keys.ts';
import {
  CLOSE_BRACE,
  CLOSE_ROUND,
  CLOSE_SQUARE,
  END,
  OPEN_BRACE,
  OPEN_ROUND,
  OPEN_SQUARE,
  QUOTE,
  Scanner,
  Unexpected,
} from './scanner.ts';
import type { Summary } from './summary.ts';

/** As the file has it, in its axes and units. */
export interface MapFace {
  /** Three points, or the four numbers of a plane. */
  readonly place: readonly number[];
  readonly texture: string;
  /** Five numbers of Standard, eleven of Valve 220, or a matrix of six. */
  readonly projection: readonly number[];
  readonly flags: readonly number[] | undefined;
}

export interface MapBrush {
  readonly line: number;
  /** Its place among its entity's brushes and patches, as a map's comments count them. */
  readonly index: number;
  readonly faces: readonly MapFace[];
}

export interface MapEntity {
  readonly line: number;
  readonly keys: KeyValue[];
  readonly brushes: MapBrush[];
  /** With patches, and brushes that could not be read. None makes it a point entity. */
  parts: number;
}

const MOST_FLAGS = 6;
export const MOST_PARTS = 500_000;
const PARTS_PER_STEP = 128;

/** Throws `Unexpected` for what cannot be passed over: a fault outside a brush, or an early end. */
export function* parseMap(text: string, summary: Summary): Steps<MapEntity[]> {
  const scanner = new Scanner(text);
  const entities: MapEntity[] = [];
  skipVersion(scanner);
  for (let parts = 0; scanner.peek() !== END;) {
    if (!scanner.takes(OPEN_BRACE)) throw scanner.unexpected('the "{" that starts an entity');
    const entity: MapEntity = { line: scanner.line, keys: [], brushes: [], parts: 0 };
    entities.push(entity);
    for (let isOpen = true; isOpen;) {
      isOpen = readToNextPart(scanner, entity, summary);
      if (++parts > MOST_PARTS) {
        throw new Unexpected(
          scanner.line,
          `a map holds at most ${MOST_PARTS.toLocaleString('en')} brushes and entities`,
        );
      }
      if (parts % PARTS_PER_STEP === 0) yield scanner.fraction;
    }
  }
  return entities;
}

/** Doom 3 and its kin start with `Version 2`. */
function skipVersion(scanner: Scanner): void {
  if (scanner.peek() === OPEN_BRACE || scanner.peek() === END) return;
  const word = scanner.word();
  if (word?.toLowerCase() !== 'version') {
    throw new Unexpected(
      scanner.line,
      `this is not a Quake map, which starts with "{"${word ? `, not ${show(word)}` : ''}`,
    );
  }
  scanner.number();
}

/** Reads keys, and then one brush or patch. False if the entity ends instead. */
function readToNextPart(scanner: Scanner, entity: MapEntity, summary: Summary): boolean {
  let open = `entity that starts on line ${entity.line}`;
  try {
    while (scanner.peek() === QUOTE) entity.keys.push([scanner.quoted(), scanner.quoted()]);
    if (scanner.takes(CLOSE_BRACE)) return false;
    if (!scanner.takes(OPEN_BRACE)) throw scanner.unexpected('a quoted key, a brush or "}"');
    const { line } = scanner;
    if (scanner.peek() === QUOTE) throw new Unexpected(scanner.line, `the ${open} has no closing "}"`);
    open = `brush that starts on line ${line}`;
    readPart(scanner, line, entity, summary);
    return true;
  } catch (error) {
    const { line } = scanner;
    if (!(error instanceof Unexpected) || scanner.peek() !== END) throw error;
    throw new Unexpected(line, `the file is cut short, inside the ${open}`);
  }
}

function readPart(scanner: Scanner, line: number, entity: MapEntity, summary: Summary): void {
  const index = entity.parts++;
  let depth = 1;
  try {
    const form = scanner.word();
    if (form !== undefined && !/^brushDef\d?$/i.test(form)) {
      if (scanner.peek() !== OPEN_BRACE)
        throw new Unexpected(scanner.line, `expected a face, but found ${show(form)}`);
      scanner.skipBlocks(depth);
      return summary.count(/^patchDef/i.test(form) ? 'patch' : 'unknownPart', line);
    }
    if (form !== undefined) {
      scanner.expect(OPEN_BRACE);
      depth++;
    }
    const faces: MapFace[] = [];
    while (scanner.peek() === OPEN_ROUND) {
      if (faces.push(readFace(scanner)) > MOST_PLANES)
        throw new Unexpected(line, `it has over ${MOST_PLANES} faces`);
    }
    if (depth === 1 && scanner.peek() === OPEN_BRACE) return summary.badBrush(line, 'it has no closing "}"');
    for (; depth > 0; depth--) scanner.expect(CLOSE_BRACE);
    entity.brushes.push({ line, index, faces });
  } catch (error) {
    if (!(error instanceof Unexpected)) throw error;
    scanner.skipBlocks(depth);
    summary.badBrush(line, error.line === line ? error.message : `on line ${error.line}, ${error.message}`);
  }
}

/** Its dialect shows in what comes next at each step, as one file may mix them. */
function readFace(scanner: Scanner): MapFace {
  const place = readPlace(scanner);
  const matrix = scanner.hasMatrix() ? readMatrix(scanner) : undefined;
  const texture = scanner.name();
  const projection = matrix ?? readAlignment(scanner);
  let flags: number[] | undefined;
  while (scanner.hasNumber() && flags?.length !== MOST_FLAGS) (flags ??= []).push(scanner.number());
  return { place, texture, projection, flags };
}

/** Where numbers gather, so that each list is made once, at its own length. */
const gathered = Array.from({ length: 11 }, () => NaN);

function gather(scanner: Scanner, from: number, to: number, open?: number, close?: number): void {
  if (open) scanner.expect(open);
  for (let at = from; at < to; at++) gathered[at] = scanner.number();
  if (close) scanner.expect(close);
}

function readPlace(scanner: Scanner): number[] {
  gather(scanner, 0, 3, OPEN_ROUND);
  if (!scanner.takes(CLOSE_ROUND)) {
    gather(scanner, 3, 4, undefined, CLOSE_ROUND);
    return gathered.slice(0, 4);
  }
  gather(scanner, 3, 6, OPEN_ROUND, CLOSE_ROUND);
  gather(scanner, 6, 9, OPEN_ROUND, CLOSE_ROUND);
  return gathered.slice(0, 9);
}

function readMatrix(scanner: Scanner): number[] {
  scanner.expect(OPEN_ROUND);
  gather(scanner, 0, 3, OPEN_ROUND, CLOSE_ROUND);
  gather(scanner, 3, 6, OPEN_ROUND, CLOSE_ROUND);
  scanner.expect(CLOSE_ROUND);
  return gathered.slice(0, 6);
}

function readAlignment(scanner: Scanner): number[] {
  if (scanner.peek() !== OPEN_SQUARE) {
    gather(scanner, 0, 5);
    return gathered.slice(0, 5);
  }
  gather(scanner, 0, 4, OPEN_SQUARE, CLOSE_SQUARE);
  gather(scanner, 4, 8, OPEN_SQUARE, CLOSE_SQUARE);
  gather(scanner, 8, 11);
  return gathered.slice();
}
