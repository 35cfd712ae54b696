export type Edge = readonly [from: number, to: number];

/** More than the points of any surface, so that two indices make one exact number. */
const POINTS = 2 ** 26;

export const keyOfEdge = (from: number, to: number): number => from * POINTS + to;

/** Directed edges between numbered points, in which an edge and its reverse cancel. */
export class EdgeSum {
  readonly #edges = new Map<number, { readonly edge: Edge; count: number }>();

  add(from: number, to: number): void {
    if (from === to) return;
    const reverse = this.#edges.get(keyOfEdge(to, from));
    const same = this.#edges.get(keyOfEdge(from, to));
    if (same) same.count++;
    else if (!reverse) this.#edges.set(keyOfEdge(from, to), { edge: [from, to], count: 1 });
    else if (--reverse.count === 0) this.#edges.delete(keyOfEdge(to, from));
  }

  list(): Edge[] {
    const edges: Edge[] = [];
    for (const { edge, count } of this.#edges.values()) for (let at = 0; at < count; at++) edges.push(edge);
    return edges;
  }
}

export type Triangle = readonly [number, number, number];

/** Triangles whose rim is these edges, of which as many must leave each point as reach it. */
export function fansOver(edges: readonly Edge[]): Triangle[] {
  const leaving = Map.groupBy(edges, ([from]) => from);
  const triangles: Triangle[] = [];
  for (const [hub, first] of leaving) {
    for (let edge = first.pop(); edge; edge = edge[1] === hub ? first.pop() : leaving.get(edge[1])!.pop()) {
      if (!edge.includes(hub)) triangles.push([hub, edge[0], edge[1]]);
    }
  }
  return triangles;
}
