import { NO_GROUP } from '../geometry/hierarchy.ts';
import { grown } from '../math/grow.ts';
import type { ResidentShape } from '../residency/resident-shape.ts';
import type { SolidSight } from './solid-sight.ts';

/** No level is forced: errors alone choose. */
export const BY_ERROR = -1;

/**
 * The clusters that stand for a shape in one view. All parents of a group give way to its members
 * together, which is what keeps the cut free of cracks. The walk starts at the coarsest groups, so it
 * costs what is drawn and not what the shape holds.
 */
export class Cut {
  clusters = new Uint32Array(256);
  count = 0;
  /** Parents whose error subtends more than this give way. */
  toleranceAngle = 0;
  #pending = new Uint32Array(256);
  /** For each group, the number of the last walk that entered it. */
  #entered = new Float64Array(256);
  #walk = 0;

  /** With a `forcedLevel`, every cluster above that level gives way, and none other. */
  choose({ shape, roots }: ResidentShape, sight: SolidSight, forcedLevel: number): void {
    const { source, level, count } = shape.clusters;
    const { firstMember, members } = shape.groups;
    if (count > this.clusters.length) this.#makeRoom(count);
    const chosen = this.clusters;
    const pending = this.#pending;
    const entered = this.#entered;
    const walk = ++this.#walk;
    let pendingCount = 0;
    let chosenCount = 0;
    for (const root of roots) pending[pendingCount++] = root;

    while (pendingCount > 0) {
      const group = pending[--pendingCount];
      for (let at = firstMember[group]; at < firstMember[group + 1]; at++) {
        const cluster = members[at];
        const from = source[cluster];
        if (from !== NO_GROUP && entered[from] === walk) continue;
        const givesWay =
          from !== NO_GROUP &&
          (forcedLevel === BY_ERROR
            ? sight.errorAngle(shape, from) > this.toleranceAngle
            : level[cluster] > forcedLevel);
        if (givesWay) {
          entered[from] = walk;
          pending[pendingCount++] = from;
        } else {
          chosen[chosenCount++] = cluster;
        }
      }
    }
    this.count = chosenCount;
  }

  /** A shape never has more groups than clusters. */
  #makeRoom(count: number): void {
    this.clusters = grown(this.clusters, count);
    this.#pending = grown(this.#pending, count);
    this.#entered = grown(this.#entered, count);
  }
}
