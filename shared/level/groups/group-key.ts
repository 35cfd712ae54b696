import { PART_MARK } from '../value-types.ts';

/** A group may have the same id as a record, so its key has a form that no record's id can take. */
export const groupKey = (id: string): string => PART_MARK + id;

export const groupIdOf = (key: string | undefined): string | undefined =>
  key?.startsWith(PART_MARK) ? key.slice(1) : undefined;
