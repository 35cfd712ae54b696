import { Command, InvalidArgumentError, Option } from 'commander';
import { givenLevel, type LevelFile } from './levels/level-files.ts';
import { PATH_NAMES, type PathName } from './levels/paths.ts';
import { SCENE_NAMES, type SceneName } from './levels/scenes.ts';
import { wholeNumber } from './levels/whole-number.ts';
import { MEASURES } from './measures/measures.ts';
import { PEER_NAMES, type PeerName } from './peers/names.ts';
import { RASTERISER_NAMES, type Rasteriser } from './rasterisers.ts';

export interface Options {
  readonly measure?: string[];
  readonly rasteriser?: Rasteriser[];
  readonly scene?: SceneName[];
  readonly size?: number[];
  readonly level?: LevelFile[];
  readonly model?: string;
  readonly path?: PathName[];
  readonly peer?: PeerName[];
  readonly productOnly?: true;
  readonly poses: number;
  readonly repeats: number;
  readonly pictures?: string;
}

const only = (name: string, choices: readonly string[]): Option =>
  new Option(`--${name} <names...>`, 'only these').choices(choices);

function addLevel(path: string, levels: LevelFile[] = []): LevelFile[] {
  try {
    return [...levels, givenLevel(path)];
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

export const parseOptions = (): Options =>
  new Command('npm run bench --')
    .description('Times the built editor beside its peers, and prints a Markdown table against the targets.')
    .addOption(
      only(
        'measure',
        MEASURES.map(({ id }) => id),
      ),
    )
    .addOption(only('rasteriser', RASTERISER_NAMES))
    .addOption(only('scene', SCENE_NAMES))
    .addOption(only('path', PATH_NAMES))
    .addOption(only('peer', PEER_NAMES))
    .addOption(new Option('--product-only', 'no peers').conflicts('peer'))
    .option('--size <solids...>', 'only these sizes', (text, sizes: number[] = []) => [
      ...sizes,
      wholeNumber(text),
    ])
    .addOption(
      new Option('--level <files...>', 'these levels in place of generated ones')
        .argParser(addLevel)
        .conflicts(['scene', 'size']),
    )
    .option('--model <file>', 'this .glb or .gltf in place of the generated one')
    .option('--poses <count>', 'views along each path', wholeNumber, 5)
    .option('--repeats <count>', 'runs of each load and whole-level command', wholeNumber, 3)
    .option('--pictures <folder>', 'save what each contender draws in the frames measure')
    .parse()
    .opts();
