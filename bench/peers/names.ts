export const PEER_NAMES = ['mesh-per-solid', 'batched-mesh', 'instanced-mesh2', 'merged-tiles'] as const;
export type PeerName = (typeof PEER_NAMES)[number];
