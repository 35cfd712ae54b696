import type { JsonObject, JsonValue } from '../../solids/solid.ts';
import { show } from '../problem.ts';
import { EditRefused } from './limits.ts';

// These go through lists of entries, so that `__proto__` is a key like any other.

type Properties = JsonObject | undefined;

/** Gives back the same object if it has nothing to change, and none for an empty one. */
export type PropertiesEdit = (properties: Properties) => Properties;

const propertyOf = (properties: Properties, key: string): JsonValue | undefined =>
  properties && Object.hasOwn(properties, key) ? properties[key] : undefined;

export const setProperty =
  (key: string, value: JsonValue): PropertiesEdit =>
  (properties) =>
    Object.fromEntries([...Object.entries(properties ?? {}), [key, value]]);

/** With empty text, where the key is not yet there. */
export const addProperty =
  (key: string): PropertiesEdit =>
  (properties) =>
    propertyOf(properties, key) === undefined ? setProperty(key, '')(properties) : properties;

export const removeProperty =
  (key: string): PropertiesEdit =>
  (properties) => {
    if (propertyOf(properties, key) === undefined) return properties;
    const kept = Object.entries(properties!).filter(([each]) => each !== key);
    return kept.length > 0 ? Object.fromEntries(kept) : undefined;
  };

/** The key keeps its place and its value. */
export const renameProperty =
  (from: string, to: string): PropertiesEdit =>
  (properties) => {
    if (from === to || propertyOf(properties, from) === undefined) return properties;
    if (propertyOf(properties, to) !== undefined) throw new EditRefused(`The key ${show(to)} is taken.`);
    return Object.fromEntries(
      Object.entries(properties!).map(([key, value]) => [key === from ? to : key, value]),
    );
  };
