import type { VertexPool } from '../residency/vertex-pool.ts';
import type { PatchMesh } from './build-patch.ts';

export interface PatchPage {
  /** In the vertex pool. */
  readonly firstVertex: number;
  readonly triangles: Uint8Array;
}

export interface StoredPatch {
  readonly pages: readonly PatchPage[];
  readonly triangleCount: number;
}

interface Entry extends StoredPatch {
  readonly firstVertex: number;
  readonly wordCount: number;
  /** The latest view that wanted it. */
  wantedIn: number;
}

/** Built patches, with their vertices in the pool. Those that no view has wanted for longest go first. */
export class PatchStore {
  readonly #pool: VertexPool;
  readonly #mostTriangles: number;
  readonly #entries = new Map<string, Entry>();
  #triangleCount = 0;
  #view = 0;

  constructor(pool: VertexPool, mostTriangles: number) {
    this.#pool = pool;
    this.#mostTriangles = mostTriangles;
  }

  /** Held outside the vertex pool. */
  get bytes(): number {
    return 3 * this.#triangleCount;
  }

  add(key: string, { vertices, triangles, pages }: PatchMesh): void {
    const firstVertex = this.#pool.add(vertices);
    const triangleCount = triangles.length / 3;
    this.#entries.set(key, {
      firstVertex,
      wordCount: vertices.length,
      triangleCount,
      wantedIn: this.#view - 1,
      pages: pages.map((page) => ({
        firstVertex: firstVertex + page.firstVertex,
        triangles: triangles.subarray(3 * page.firstTriangle, 3 * (page.firstTriangle + page.triangleCount)),
      })),
    });
    this.#triangleCount += triangleCount;
  }

  /** The patch, if it is built. It is then safe from the `endView` that follows. */
  want(key: string): StoredPatch | undefined {
    const entry = this.#entries.get(key);
    if (entry) entry.wantedIn = this.#view;
    return entry;
  }

  /** Patches leave only here, so what the latest view draws stays valid until the next is worked out. */
  endView(): void {
    if (this.#triangleCount > this.#mostTriangles) {
      for (const [key, entry] of [...this.#entries].sort(([, a], [, b]) => a.wantedIn - b.wantedIn)) {
        if (this.#triangleCount <= this.#mostTriangles || entry.wantedIn === this.#view) break;
        this.#remove(key, entry);
      }
    }
    this.#view++;
  }

  clear(): void {
    for (const [key, entry] of this.#entries) this.#remove(key, entry);
  }

  #remove(key: string, entry: Entry): void {
    this.#entries.delete(key);
    this.#pool.remove(entry.firstVertex, entry.wordCount);
    this.#triangleCount -= entry.triangleCount;
  }
}
