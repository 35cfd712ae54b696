import type { Vec3 } from '../../math/vector.ts';
import type { SizedSolid } from '../solid.ts';

type Numbers = Readonly<Record<string, number>> & { readonly size: Vec3 };

const polygonArea = (sides: number) => (sides / 2) * Math.sin((2 * Math.PI) / sides);
/** The share of an extent that one wall takes. */
const wall = (thickness: number, extent: number) => Math.min(thickness / extent, 0.499);

function stairs({ size, stepHeight, turn, well, floating }: Numbers) {
  const steps = Math.min(Math.max(Math.round(size[1] / stepHeight), 1), 1000);
  const degrees = Math.min(Math.abs(turn), 45 * steps);
  const meanHeight = floating || degrees > 270 ? (2 * steps - 1) / steps ** 2 : (steps + 1) / (2 * steps);
  if (degrees < 1) return meanHeight;
  const inner = ((1 + well) / 2) * Math.max(1, 90 / degrees) - (1 - well) / 2;
  const outer = inner + 1 - well;
  const angle = (degrees * Math.PI) / 180 / steps;
  const [width, depth] = [Math.cos, Math.sin].map((wave) => {
    const reaches = [...Array(steps + 1).keys()].flatMap((at) =>
      [inner, outer].map((r) => r * wave(at * angle)),
    );
    return Math.max(...reaches) - Math.min(...reaches);
  });
  return (meanHeight * steps * (outer ** 2 - inner ** 2) * Math.sin(angle)) / (2 * width * depth);
}

const FILL: Record<string, (solid: Numbers) => number> = {
  block({ size: [x, y, z], bevel }) {
    const cut = Math.min(bevel, 0.499 * Math.min(x, y, z));
    return 1 - (2 * cut ** 2 * (x + y + z) - (16 / 3) * cut ** 3) / (x * y * z);
  },
  brush: () => 1 - 1 / 48,
  plane: () => 0,
  ramp: () => 1 / 2,
  wedge: () => 1 / 2,
  cylinder: ({ sides }) => polygonArea(sides) / 4,
  // A stack of frustums, whose sum telescopes.
  sphere: ({ sides }) =>
    (polygonArea(sides) * (2 / 3) * (1 + Math.cos(Math.PI / Math.max(2, sides >> 1)))) / 8,
  cone: ({ sides }) => polygonArea(sides) / 12,
  stairs,
  arch({ size: [x, y], thickness, sides }) {
    const radius = x * (0.5 - wall(thickness, x));
    const clear = y - Math.min(thickness, 0.998 * y);
    const rise = Math.min(radius, 0.999 * clear);
    return 1 - (2 * radius * (clear - rise) + (radius * rise * polygonArea(2 * sides)) / 2) / (x * y);
  },
  pipe({ size, thickness, sides }) {
    const [x, z] = [size[0], size[2]].map((extent) => 1 - 2 * wall(thickness, extent));
    return (polygonArea(sides) / 4) * (1 - (sides % 2 ? Math.min(x, z) ** 2 : x * z));
  },
  room({ size, thickness, slab, floor, ceiling }) {
    const [x, y, z] = [wall(thickness, size[0]), wall(slab, size[1]), wall(thickness, size[2])];
    return 1 - (1 - 2 * x) * (1 - (Number(floor) + Number(ceiling)) * y) * (1 - 2 * z);
  },
};

/** The share of its box that a solid fills. A new kind fails until it has a closed form here. */
export const fillOf = (solid: SizedSolid) => FILL[solid.kind](solid as unknown as Numbers);
