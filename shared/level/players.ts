/** The body that a level is built for. */
export interface PlayerMetrics {
  /** Metres. */
  readonly height: number;
  readonly width: number;
  /** Metres above the feet. */
  readonly eye: number;
  /** The highest ledge that it walks onto, in metres. */
  readonly step: number;
  /** The steepest ground that it walks up, in degrees. */
  readonly slope: number;
  /** Metres a second. */
  readonly speed: number;
  /** Metres a second squared. */
  readonly gravity: number;
  /** Metres a second upward, as it leaves the ground. */
  readonly jump: number;
  /** It walks up stairs as if they were ramps, however high their steps are. */
  readonly stairsAsRamps: boolean;
}

/** These are defaults, and so part of the format. */
// prettier-ignore
export const PLAYERS = {
  unity: { height: 1.8, width: 0.6, eye: 1.65, step: 0.3, slope: 45, speed: 4, gravity: 15, jump: 6, stairsAsRamps: false },
  unreal: { height: 1.76, width: 0.68, eye: 1.52, step: 0.45, slope: 44.8, speed: 6, gravity: 9.8, jump: 4.2, stairsAsRamps: false },
  godot: { height: 2, width: 1, eye: 1.8, step: 0.1, slope: 45, speed: 5, gravity: 9.8, jump: 4.5, stairsAsRamps: true },
  quake: { height: 1.75, width: 1, eye: 1.44, step: 0.5625, slope: 45.6, speed: 10, gravity: 25, jump: 8.44, stairsAsRamps: false },
} as const satisfies Record<string, PlayerMetrics>;

export type Player = keyof typeof PLAYERS | PlayerMetrics;

export const DEFAULT_PLAYER = 'unity';

export const metricsOf = ({ player }: { readonly player: Player }): PlayerMetrics =>
  typeof player === 'string' ? PLAYERS[player] : player;

export const crouchHeightOf = ({ height }: PlayerMetrics): number => 0.55 * height;
