import type { Cluster } from './hierarchy.ts';
import type { Numbering } from './distinct.ts';
import { MOST_MESHLET_TRIANGLES } from './meshlets.ts';
import { countTo, orderByPlace } from './ordering.ts';

/**
 * Groups grow until they hold eight full clusters' worth, and so end at about 8 to 16. Counting triangles
 * keeps a group worth simplifying where the grid made its meshlets small.
 */
const ENOUGH_TRIANGLES = 8 * MOST_MESHLET_TRIANGLES;

interface Party {
  members: number[];
  triangles: number;
  /** How many positions it shares with each neighbour. */
  readonly shared: Map<Party, number>;
}

/**
 * Parts the clusters into groups with short borders. An old border is dense with shared positions, so
 * it tends to end up inside a group, where it can be simplified. Returns indices into `clusters`.
 */
export function groupClusters(
  clusters: readonly Cluster[],
  positions: Float32Array,
  points: Numbering,
): number[][] {
  let parties = neighbouringParties(clusters, points);
  const canGrow = (party: Party): boolean => party.triangles < ENOUGH_TRIANGLES && party.shared.size > 0;
  for (let small = parties.filter(canGrow); small.length > 0; small = small.filter(canGrow)) {
    const grown = new Set<Party>();
    for (const party of small.toSorted((a, b) => a.triangles - b.triangles)) {
      if (canGrow(party) && !grown.has(party)) grown.add(absorb(closestNeighbour(party), party));
    }
  }
  parties = parties.filter((party) => party.members.length > 0);
  const islands = parties.filter((party) => party.triangles < ENOUGH_TRIANGLES);
  const places = islands.flatMap(({ members }) => {
    const vertex = clusters[members[0]].indices[0];
    return [...positions.subarray(3 * vertex, 3 * vertex + 3)];
  });
  // Parts that touch nothing join those that lie near them.
  const order = countTo(islands.length);
  orderByPlace(order, new Float32Array(places), 1, 1);
  let open: Party | undefined;
  for (const index of order) {
    open = open && open.triangles < ENOUGH_TRIANGLES ? absorb(open, islands[index]) : islands[index];
  }
  return parties.map((party) => party.members).filter((members) => members.length > 0);
}

function neighbouringParties(clusters: readonly Cluster[], { numbers, count }: Numbering): Party[] {
  const parties = clusters.map(({ triangleFaces }, index): Party => ({
    members: [index],
    triangles: triangleFaces.length,
    shared: new Map(),
  }));
  const lastUser = new Int32Array(count).fill(-1);
  clusters.forEach(({ indices }, index) => {
    for (let at = 0; at < indices.length; at++) {
      const point = numbers[indices[at]];
      const other = lastUser[point];
      if (other === index) continue;
      if (other >= 0) link(parties[index], parties[other], 1);
      lastUser[point] = index;
    }
  });
  return parties;
}

function link(a: Party, b: Party, positions: number): void {
  const total = (a.shared.get(b) ?? 0) + positions;
  a.shared.set(b, total);
  b.shared.set(a, total);
}

/** The one that it shares most with, for its size. One that has grown enough is a last resort. */
function closestNeighbour(party: Party): Party {
  let closest = party;
  let best = 0;
  for (const [other, positions] of party.shared) {
    const closeness =
      positions / (other.triangles < ENOUGH_TRIANGLES ? Math.sqrt(other.triangles) : other.triangles);
    if (closeness > best) [closest, best] = [other, closeness];
  }
  return closest;
}

function absorb(host: Party, guest: Party): Party {
  for (const member of guest.members) host.members.push(member);
  host.triangles += guest.triangles;
  for (const [other, positions] of guest.shared) {
    other.shared.delete(guest);
    if (other !== host) link(host, other, positions);
  }
  guest.members = [];
  guest.shared.clear();
  return host;
}
