import type { Engine } from '../format.ts';

/** What one engine's importer expects. */
export interface Profile {
  /** Suffixes on the names of nodes, or a `UCX_` mesh for each convex piece. */
  readonly collision: 'suffixes' | 'hulls' | 'none';
  /** For a character that cannot step up. */
  readonly rampsForStairs?: true;
  readonly triggerSuffix?: string;
  /** The glTF intensity that gives an ordinary lamp. */
  readonly lampIntensity: number;
  /** Rewrites a safe name so that the importer reads no instruction in it. */
  defuse(name: string): string;
}

/** Godot ignores digits and underscores after a hint. The last two are hints on materials, and ours for Unity. */
const SUFFIX =
  /[-_](?:noimp|(?:conv)?col(?:only)?|rigid|navmesh|occ|occonly|vehicle|wheel|alpha|vcol|trigger)[\d_]*$/i;
const defuseSuffix = (name: string): string => (SUFFIX.test(name) ? `${name}_x` : name);

const UNREAL_PREFIX = /^(?:UCX|UBX|UCP|USP|MCDCX|SOCKET|LOD\d+)(?:_|$)/i;
/** `UCX_Wall_01` must not be taken for the collision of a mesh called `Wall_01`. */
const PIECE_NUMBER = /_(\d{2,})$/;

/** Blender takes 683 lumens for a watt. */
const CANDELAS_OF_100_WATTS = Math.round((100 * 683) / (4 * Math.PI));

export const PROFILES: Readonly<Record<Engine, Profile>> = {
  godot: { collision: 'suffixes', rampsForStairs: true, lampIntensity: 1, defuse: defuseSuffix },
  unreal: {
    collision: 'hulls',
    lampIntensity: 8,
    defuse: (name) => (UNREAL_PREFIX.test(name) ? `x_${name}` : name).replace(PIECE_NUMBER, '-$1'),
  },
  unity: { collision: 'suffixes', triggerSuffix: '-trigger', lampIntensity: 1, defuse: defuseSuffix },
  blender: { collision: 'none', lampIntensity: CANDELAS_OF_100_WATTS, defuse: (name) => name },
};
