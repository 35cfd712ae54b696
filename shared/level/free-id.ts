/** `wanted`, or else the first of `wanted-2`, `wanted-3`… that `suits`. */
export function firstId(wanted: string, suits: (id: string) => boolean): string {
  for (let copy = 1; ; copy++) {
    const id = copy === 1 ? wanted : `${wanted}-${copy}`;
    if (suits(id)) return id;
  }
}

/** Hands out ids that are not yet taken, at a cost that does not grow as one is asked for again and again. */
export function idSource(taken: Iterable<string> = []): (wanted: string) => string {
  const used = new Set(taken);
  const copies = new Map<string, number>();
  return (wanted) => {
    const stem = wanted.replace(/-\d+$/, '');
    let [id, copy] = [wanted, copies.get(stem) ?? 1];
    while (used.has(id)) id = `${stem}-${++copy}`;
    used.add(id);
    copies.set(stem, copy);
    return id;
  };
}

/** A name as an id or the stem of a file: `Front Door` is `front-door`. */
export const slugOf = (name: string): string | undefined =>
  name
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 60);
