import type { Arena } from '../arena.ts';
import type { LevelFile } from '../levels/level-files.ts';
import type { PathName } from '../levels/paths.ts';
import type { SceneName } from '../levels/scenes.ts';
import type { PeerName } from '../peers/names.ts';
import type { Rasteriser } from '../rasterisers.ts';
import { fasterBy, figure, milliseconds, type Row } from '../report.ts';

/** The size at which most targets are set, and the largest that peers are given. */
export const TARGET_SOLIDS = 100_000;

/** One level on one rasteriser. */
export interface Trial {
  readonly arena: Arena;
  readonly rasteriser: Rasteriser;
  readonly level: LevelFile;
  readonly peers: readonly PeerName[];
  readonly paths: readonly PathName[];
  readonly poses: number;
  readonly repeats: number;
  /** A folder for a picture from each contender. */
  readonly pictures?: string;
}

/** A new measure is one file and one line in `measures.ts`. Its lists apply unless the options give others. */
export interface Measure {
  readonly id: string;
  /** SwiftShader, if absent. */
  readonly rasterisers?: readonly Rasteriser[];
  readonly drawsNothing?: true;
  /** The city, if absent. */
  readonly scenes?: readonly SceneName[];
  /** Its targets hold at the last of these. `TARGET_SOLIDS`, if absent. */
  readonly sizes?: readonly number[];
  /** In place of all other levels. `model` is the file that the options name, if any. */
  ownLevel?(folder: string, model: string | undefined): Promise<LevelFile>;
  /** In place of the generated scenes, unless the options name levels. */
  usualLevel?(folder: string): LevelFile;
  run(trial: Trial): Promise<Row[]>;
}

/** One after another, as two at once would share the processor. */
export async function inTurn<Item, Result>(
  items: readonly Item[],
  run: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) results.push(await run(item));
  return results;
}

export const repeated = <Result>(times: number, run: () => Promise<Result>): Promise<Result[]> =>
  inTurn(Array.from({ length: times }), run);

export type PeerTimes = readonly (readonly [peer: PeerName, milliseconds: number])[];

/** The peers are listed fastest first, and the product should beat that one by `factor`. */
export function againstFastest(measure: string, product: number, peers: PeerTimes, factor: number): Row {
  const ranked = peers.toSorted(([, a], [, b]) => a - b);
  return {
    measure,
    product: milliseconds(product),
    against: ranked.map(([peer, time]) => `${peer} ${figure(time)}`).join(', '),
    ...(ranked.length > 0 && fasterBy(product, ranked[0][1], factor)),
  };
}
