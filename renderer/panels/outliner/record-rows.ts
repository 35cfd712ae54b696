import type { Group } from '../../../shared/level/change.ts';
import type { LevelDocument } from '../../../shared/level/document.ts';
import { titleOfRecord } from '../../../shared/level/groups/tree-keys.ts';
import { cutsOf, splitPartId } from '../../../shared/level/parts.ts';
import { isPlacement } from '../../../shared/solids/prefab.ts';
import type { Solid } from '../../../shared/solids/solid.ts';

export interface Row {
  readonly key: string;
  /** None for a group. */
  readonly record?: Solid;
  readonly depth: number;
  /** Among the rows of its parent. */
  readonly index: number;
  readonly siblings: number;
  /** Undefined if there is nothing to show under it. */
  readonly open: boolean | undefined;
}

/** Every word of the query must be in a thing's name, id or kind, in any letter case. */
export class Search {
  readonly #document: LevelDocument;
  readonly #words: readonly string[];
  readonly isEmpty: boolean;

  constructor(document: LevelDocument, query: string) {
    this.#document = document;
    this.#words = query.toLowerCase().match(/\S+/g) ?? [];
    this.isEmpty = this.#words.length === 0;
  }

  findsGroup({ name = '', id }: Group): boolean {
    return this.isEmpty || this.#finds(`${name} ${id} group`);
  }

  findsRecord(record: Solid): boolean {
    if (this.isEmpty) return true;
    const { id, kind, marker = '' } = record;
    const title = titleOfRecord(this.#document, record);
    return this.#finds(`${title} ${splitPartId(id)?.key ?? id} ${kind} ${marker as string}`);
  }

  #finds(text: string): boolean {
    const lower = text.toLowerCase();
    return this.#words.every((word) => lower.includes(word));
  }
}

export const mayHaveParts = (record: Solid): boolean => record.cuts !== undefined || isPlacement(record);

function partsOf(document: LevelDocument, record: Solid): readonly Solid[] {
  if (!isPlacement(record)) return cutsOf(record);
  return document
    .partSlotsOf(record)
    .map((slot) => document.at(slot)!)
    .filter(({ owner }) => owner === record.id);
}

/** The row of a record, as if alone at the top level, and those of its parts. None, if the search finds none. */
export function rowsOfRecord(
  document: LevelDocument,
  record: Solid,
  search: Search,
  isOpen: (key: string) => boolean,
): Row[] {
  const open = isOpen(record.id);
  const row = { key: record.id, record, depth: 0, index: 0, siblings: 1 };
  if (search.isEmpty && !open) return [{ ...row, open: mayHaveParts(record) ? false : undefined }];
  const branches = partsOf(document, record)
    .map((part) => rowsOfRecord(document, part, search, isOpen))
    .filter((rows) => rows.length > 0);
  if (branches.length === 0) return search.findsRecord(record) ? [{ ...row, open: undefined }] : [];
  const below = branches.flatMap(([first, ...rest], index) => [
    { ...first, index, siblings: branches.length },
    ...rest,
  ]);
  return [{ ...row, open }, ...(open ? below.map((each) => ({ ...each, depth: each.depth + 1 })) : [])];
}
