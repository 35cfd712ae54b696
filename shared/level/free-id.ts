/** `wanted`, or else the first of `wanted-2`, `wanted-3`… that `suits`. */
export function firstId(wanted: string, suits: (id: string) => boolean): string {
  for (let copy = 1; ; copy++) {
    const id = copy === 1 ? wanted : `${wanted}-${copy}`;
    if (suits(id)) return id;
  }
}

/** Hands out ids that are not yet taken, at a cost that does not grow as one is asked for again and again. */
export function idSource(taken: Iterable<string> = []): (wanted: string) => string {
  const copies = new Map(Array.from(taken, (id) => [id, 1]));
  return (wanted) => {
    let [id, copy] = [wanted, copies.get(wanted) ?? 1];
    while (copies.has(id)) id = `${wanted}-${++copy}`;
    copies.set(id, 1).set(wanted, copy);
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
