import type { Role } from '../../solids/solid.ts';

/** What a texture says of its brush. `unseen` is for faces that no compiler draws. */
type Use = 'plain' | 'volume' | 'clip' | 'sky' | 'unseen' | 'liquid';

const VOLUME =
  /^(?:(?:aaa)?trigger\w*|\w*hint(?:skip)?|origin|(?:area|cluster|anti|vis)portal|lightgrid|donotenter|nodrop|nodraw(?:nonsolid)?|(?:monster|bot|weap|weapon|missile)_?clip)$/;
const CLIP = /^(?:(?:player|full|metal)_?)?clip(?:_\w+|hull\d|bevel)?$/;
const UNSEEN = /^(?:skip|null|bevel|slick|invisible|cushion|nodrawsolid|caulk\w*)$/;
const SKY = /^sky(?!light|scraper)|_sky(?:box)?$/;

export function useOfTexture(texture: string): Use {
  const path = texture.toLowerCase();
  const name = path.slice(path.lastIndexOf('/') + 1);
  if (/^[*!]/.test(name) || /(?:^|\/)liquids?\d?\/|common\/(?:water|lava|slime)/.test(path)) return 'liquid';
  if (VOLUME.test(name) || path.endsWith('common/skip')) return 'volume';
  if (CLIP.test(name)) return 'clip';
  if (SKY.test(name) || /(?:^|\/)skies\//.test(path)) return 'sky';
  return UNSEEN.test(name) ? 'unseen' : 'plain';
}

/** Bits of Quake 2's contents, which are a face's first flag. */
const LIQUID_OR_MIST = 0x78;
const PLAYER_CLIP = 0x1_0000;
const MONSTER_CLIP_OR_ORIGIN = 0x102_0000;

export interface Facing {
  readonly use: Use;
  readonly flags?: readonly number[];
}

export function roleOf(classname: string, faces: readonly Facing[]): Role {
  if (/^(?:trigger_|func_(?:areaportal|ladder|viscluster)$)/i.test(classname)) return 'trigger';
  const has = (wanted: Use): boolean => faces.some(({ use }) => use === wanted);
  let contents = 0;
  for (const { flags } of faces) if (flags && flags.length > 1) contents |= flags[0];
  if (has('liquid') || contents & LIQUID_OR_MIST) return 'decoration';
  // A wall may have a face of sky, and the sky a stray face of wall.
  const isSky = 2 * faces.filter(({ use }) => use === 'sky').length >= faces.length;
  const isSeen = has('plain') && !isSky && !(contents & (PLAYER_CLIP | MONSTER_CLIP_OR_ORIGIN));
  if (/illusionary$|^func_(?:door|water)/i.test(classname)) return isSeen ? 'decoration' : 'trigger';
  if (isSeen) return 'solid';
  if (has('clip') || contents & PLAYER_CLIP) return 'collider';
  return has('volume') || contents & MONSTER_CLIP_OR_ORIGIN ? 'trigger' : 'collider';
}
