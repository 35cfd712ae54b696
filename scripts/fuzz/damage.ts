import type { Dice } from './dice.ts';

// prettier-ignore
const NUMBERS = [
  0, -1, 1, 2, 3, 0.5, 1e-4, 1e-3, 1e-9, 5e-324, 12, 45, 90, -90, 180, 256, 257, 360, 1000, 1e5, 1e6, -1e6,
  2 ** 31, 2 ** 53, 1e308, -1e308,
];
// prettier-ignore
const ODDITIES: unknown[] = [
  null, true, false, '', ' ', '__proto__', 'constructor', 'toString', '\u001f', '\ud800', '../a.glb', '1', [], {}, [[]],
  [null], { toString: 1 },
];
// prettier-ignore
const SLIPS = [
  ...'{}[](),:"\\-+./e0 \n\r\0\uFEFF°−', '', '', '//', '/*', 'NaN', '1e999', '-0', '99999999999999999999', 'cm', '},{',
  'brushDef', 'patchDef2', '"__proto__"',
];

type Holder = Record<string, unknown>;

const placesIn = (value: unknown): [Holder, string][] =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, child]) => [[value as Holder, key], ...placesIn(child)])
    : [];

/** Copies with each oddity in turn under each key that is not yet in `tried`, where it is then noted. */
export function* withEachOddity(original: unknown, tried: Set<string>): Generator<string> {
  const copy: unknown = JSON.parse(JSON.stringify(original));
  for (const [holder, key] of placesIn(copy)) {
    const place = `${Object.keys(holder)[0]} ${String(holder.type)} ${key}`;
    if (tried.has(place)) continue;
    tried.add(place);
    const old = holder[key];
    for (holder[key] of ODDITIES) yield JSON.stringify(copy);
    holder[key] = old;
  }
}

/** A copy with a few values changed. Most changes keep the type, so that many copies are still accepted. */
export function damagedJson(original: unknown, dice: Dice): string {
  const copy: unknown = JSON.parse(JSON.stringify(original));
  for (let changes = 1 + dice.below(3); changes > 0; changes--) {
    const places = placesIn(copy);
    if (places.length === 0) break;
    const [holder, key] = dice.pick(places);
    const [donor, donorKey] = dice.pick(places);
    const old = holder[key];
    const [alike, alikeKey] = dice.pick(places.filter(([other, at]) => typeof other[at] === typeof old));
    const way = dice.below(10);
    if (way === 0 && Array.isArray(holder)) holder.splice(Number(key), 1);
    else if (way === 0) delete holder[key];
    else if (way === 1) holder[key] = structuredClone(dice.pick(ODDITIES));
    else if (way === 2 && !Array.isArray(holder)) holder[donorKey] = structuredClone(donor[donorKey]);
    else if (typeof old === 'number' && way < 8) holder[key] = dice.pick(NUMBERS);
    else holder[key] = structuredClone(alike[alikeKey]);
  }
  return JSON.stringify(copy);
}

/** With a few slips of the hand, numbers changed, stretches repeated, or the end cut off. */
export function damagedText(original: string, dice: Dice): string {
  let text = original;
  for (let changes = 1 + dice.below(3); changes > 0; changes--) {
    const at = dice.below(text.length + 1);
    const [head, tail] = [text.slice(0, at), text.slice(at)];
    const way = dice.below(10);
    if (way === 0) text = head;
    else if (way === 1) text = head + tail.slice(0, dice.below(200)) + tail;
    else if (way === 2) text = head + tail.replace(/\n.*/, '');
    else if (way < 5) text = head + dice.pick(SLIPS) + tail.slice(dice.below(3));
    else text = head + tail.replace(/-?[\d.]+/, String(dice.pick(NUMBERS)));
  }
  return text;
}
