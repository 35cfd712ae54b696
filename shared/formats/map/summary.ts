/** What is said of each sort of thing that does not come through as it was, after its number. */
// prettier-ignore
const SORTS = {
  patch: ['curved patch was', 'curved patches were', 'left out, as a patch has no volume'],
  unknownPart: ['part was', 'parts were', 'left out, being neither brush nor patch'],
  moreBadBrushes: ['more bad brush was', 'more bad brushes were', 'left out'],
  matrix: ['brush has', 'brushes have', 'texture matrices, which were converted for textures of 256 × 256 pixels'],
  badAlignment: ['face has', 'faces have', 'an alignment that is not a number, and got the usual one'],
  badOrigin: ['entity has', 'entities have', 'an "origin" that is not a point in the level, and went to 0 0 0'],
  lostGroup: ['entity names', 'entities name', 'a group or layer that is missing or inside itself, and went to the top'],
  model: ['model was', 'models were', 'left out, as a map holds only brushes'],
  terrain: ['terrain was', 'terrains were', 'left out, as a map holds only brushes'],
  sheet: ['plane was', 'planes were', 'given a thickness of one unit'],
  nothingLeft: ['solid was', 'solids were', 'left out, having no volume'],
  manyFaces: ['brush has', 'brushes have', 'over 128 faces, which some map compilers refuse'],
  aid: ['figure or reference image was', 'figures and reference images were', 'left out'],
  emptyEntity: ['brush entity was', 'brush entities were', 'left out, having no brushes'],
  innerGroup: ['group', 'groups', 'inside a brush entity became part of that entity'],
  solidProperties: ['solid', 'solids', 'had properties but no "classname" among them, and lost them'],
  role: ['solid has', 'solids have', 'a texture or an entity that gives another role in a map'],
  flags: ['face', 'faces', 'lost numbers of Hexen 2 or Daikatana, for which Valve 220 has no place'],
  track: ['track of the timeline was', 'tracks of the timeline were', 'left out'],
  bookmark: ['bookmark was', 'bookmarks were', 'left out'],
} as const;

const MOST_BAD_BRUSHES_LISTED = 100;

/** Gathers all that a reading or a writing leaves out or changes. */
export class Summary {
  readonly #badBrushes: { line: number; cause: string }[] = [];
  readonly #counts = new Map<keyof typeof SORTS, { count: number; firstLine?: number }>();

  count(sort: keyof typeof SORTS, line?: number): void {
    const entry = this.#counts.get(sort);
    if (entry) entry.count++;
    else this.#counts.set(sort, { count: 1, firstLine: line });
  }

  badBrush(line: number, cause: string): void {
    if (this.#badBrushes.length < MOST_BAD_BRUSHES_LISTED) this.#badBrushes.push({ line, cause });
    else this.count('moreBadBrushes', line);
  }

  notes(): string[] {
    const brushes = this.#badBrushes
      .toSorted((a, b) => a.line - b.line)
      .map(({ line, cause }) => `Line ${line}: a brush was left out: ${cause}.`);
    const counts = Array.from(this.#counts, ([sort, { count, firstLine }]) => {
      const [one, many, rest] = SORTS[sort];
      const place = firstLine === undefined ? '' : ` (${count === 1 ? '' : 'from '}line ${firstLine})`;
      return `${count.toLocaleString('en')} ${count === 1 ? one : many} ${rest}${place}.`;
    });
    return [...brushes, ...counts];
  }
}
