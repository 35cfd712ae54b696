import { InvalidArgumentError, Option, type Command } from 'commander';
import { distance, type Vec3 } from '../../../shared/math/vector.ts';
import { viewpointOf, type Viewpoint } from '../../../shared/view/camera.ts';
import { DETAIL_MODES, type DetailMode } from '../../../shared/view/view-options.ts';
import { describeInspection } from '../describe-inspection.ts';
import { parsePoint } from '../parse-point.ts';

interface InspectFlags {
  readonly json?: true;
  readonly eye?: Vec3;
  readonly target: Vec3;
  readonly fov: number;
  readonly viewport: readonly [number, number];
  readonly detail: DetailMode;
}

const mostPixels = 16_384;

export function addInspect(program: Command): void {
  program
    .command('inspect')
    .description("derive a level's geometry without a window, and measure it")
    .argument('<file>', 'the level')
    .option('--json', 'print one JSON value')
    .option('--eye <x,y,z>', 'also run the view pass, from this point', parsePoint)
    .addOption(
      new Option('--target <x,y,z>', 'the point looked at').argParser(parsePoint).default([0, 0, 0], '0,0,0'),
    )
    .option('--fov <degrees>', 'the vertical field of view', parseFov, 60)
    .addOption(
      new Option('--viewport <WxH>', "the picture's size in pixels")
        .argParser(parseViewport)
        .default([1920, 1080], '1920x1080'),
    )
    .addOption(new Option('--detail <mode>', 'Einstein detail').choices(DETAIL_MODES).default('auto'))
    .action(async (file: string, flags: InspectFlags, command: Command) => {
      const viewpoint = viewpointFrom(flags, command);
      const { loadLevel, withModelsOf } = await import('../load-level.ts');
      const { inspectLevel } = await import('../../../shared/inspect/inspect-level.ts');
      const document = await loadLevel(file);
      const inspection = await withModelsOf(file, (files) =>
        inspectLevel(document, { viewpoint, detail: flags.detail, files }),
      );
      console.log(flags.json ? JSON.stringify(inspection) : describeInspection(inspection));
    });
}

function viewpointFrom(
  { eye, target, fov, viewport }: InspectFlags,
  command: Command,
): Viewpoint | undefined {
  if (!eye) {
    if (command.getOptionValueSource('target') === 'cli') command.error('error: --target needs --eye');
    return undefined;
  }
  if (distance(eye, target) < 1e-9) command.error('error: --eye and --target must be different points');
  return viewpointOf({ eye, target, fov }, ...viewport);
}

function parseFov(text: string): number {
  const degrees = Number(text);
  if (degrees >= 1 && degrees <= 179) return degrees;
  throw new InvalidArgumentError('Expected an angle from 1 to 179.');
}

function parseViewport(text: string): [number, number] {
  const [width, height] = /^(\d+)x(\d+)$/i.exec(text)?.slice(1).map(Number) ?? [];
  if ([width, height].every((pixels) => pixels >= 1 && pixels <= mostPixels)) return [width, height];
  throw new InvalidArgumentError(`Expected a size such as 1920x1080, each side from 1 to ${mostPixels}.`);
}
