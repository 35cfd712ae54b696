import { clamp } from '../../math/clamp.ts';
import { hashOf } from '../../math/hash.ts';

type Hsl = readonly [hue: number, saturation: number, lightness: number];

/** The first that matches a texture's name decides. */
// prettier-ignore
const GUESSES: readonly (readonly [RegExp, Hsl])[] = [
  [/lava|fire|flame/, [18, 0.78, 0.55]],
  [/slime|acid|toxic/, [88, 0.45, 0.48]],
  [/tele/, [270, 0.35, 0.58]],
  [/water|wat\d|^[*!]/, [202, 0.5, 0.54]],
  [/sky|skies/, [208, 0.55, 0.76]],
  [/caulk|skip|null|nodraw|black/, [220, 0.06, 0.42]],
  [/light|lite|lamp|glow/, [48, 0.7, 0.78]],
  [/glass|window|snow|(?<![a-z])ice/, [195, 0.3, 0.8]],
  [/brick|brk/, [14, 0.33, 0.52]],
  [/wood|plank|crate|bark/, [29, 0.35, 0.48]],
  [/grass|moss|leaf|vine|plant|swamp/, [100, 0.26, 0.48]],
  [/sand/, [41, 0.4, 0.7]],
  [/dirt|mud|ground|earth|rust|cop/, [27, 0.25, 0.48]],
  [/rock|stone|cliff|cobble|concrete/, [36, 0.09, 0.58]],
  [/door|button|btn|switch/, [33, 0.45, 0.58]],
  [/met|steel|iron|pipe|grate|tec?[hk]|comp/, [212, 0.13, 0.57]],
];

/** The same for a name on every machine. Textures of one sort differ a little, so that trims still show. */
export function colorOfTexture(texture: string): string {
  const name = texture.toLowerCase().slice(texture.lastIndexOf('/') + 1);
  const hash = Math.imul(hashOf(name), 0x9e3779b1);
  const [first, second] = [(hash >>> 24) / 255, ((hash >>> 16) & 255) / 255];
  const [hue, saturation, lightness] = GUESSES.find(([words]) => words.test(name))?.[1] ?? [
    360 * first,
    0.14,
    0.62,
  ];
  return hexOf([hue + 12 * (first - 0.5), saturation, lightness + 0.14 * (second - 0.5)]);
}

function hexOf([hue, saturation, lightness]: Hsl): string {
  const reach = saturation * Math.min(lightness, 1 - lightness);
  return hexOfChannels(
    [0, 8, 4].map((start) => {
      const sector = (start + 12 + hue / 30) % 12;
      return lightness - reach * Math.max(-1, Math.min(sector - 3, 9 - sector, 1));
    }),
  );
}

/** From red, green and blue between 0 and 1. */
export const hexOfChannels = (channels: readonly number[]): string =>
  `#${channels
    .map((channel) =>
      Math.round(255 * clamp(channel, 0, 1))
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;
