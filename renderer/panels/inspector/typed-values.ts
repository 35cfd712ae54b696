import { parseAngle, parseLength, type TypedNumber } from '../../../shared/level/typed-number.ts';
import type { NumberParameter } from '../../../shared/solids/parameter.ts';

/** Four decimals show the smallest size. The record keeps all its digits until the field is typed in. */
export const numberText = (value: number | undefined): string =>
  value === undefined ? '' : String(Number(value.toFixed(4)));

// Each of these returns the value of what was typed, or throws what to tell the user.

export function accepted(typed: TypedNumber): number {
  if (!typed.ok) throw new Error(typed.reason);
  return typed.value;
}

export function acceptedLength(text: string, min: number, max: number): number {
  const metres = accepted(parseLength(text));
  if (metres >= min && metres <= max) return metres;
  const [from, to] = [min, max].map((limit) => limit.toLocaleString('en', { maximumFractionDigits: 4 }));
  throw new Error(`It must be from ${from} to ${to} m.`);
}

export function acceptedParameter(text: string, { type, min, max }: NumberParameter): number {
  if (type === 'length') return acceptedLength(text, min, max);
  const value = accepted(parseAngle(text));
  if (value >= min && value <= max && (type !== 'integer' || Number.isInteger(value))) return value;
  throw new Error(`Type a ${type === 'integer' ? 'whole ' : ''}number from ${min} to ${max}.`);
}

export function acceptedColor(text: string): string {
  const digits = /^#?([0-9a-f]{3}|[0-9a-f]{6})$/.exec(text.trim().toLowerCase())?.[1];
  if (!digits) throw new Error('Type a colour such as #c25b4e.');
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

/** `wanted` completes "Type …". */
export function acceptedName(text: string, wanted: string): string {
  if (text.trim() === '') throw new Error(`Type ${wanted}.`);
  return text.trim();
}
