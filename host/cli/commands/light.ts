import { InvalidArgumentError, type Command } from 'commander';
import { length, normalise, type Vec3 } from '../../../shared/math/vector.ts';
import { parsePoint } from '../parse-point.ts';

interface LightFlags {
  readonly at: Vec3;
  readonly normal: Vec3;
  readonly json?: true;
}

export function addLight(program: Command): void {
  program
    .command('light')
    .description('read the light on a surface, without direct sun')
    .argument('<file>', 'the level')
    .requiredOption('--at <x,y,z>', 'the point, which is also where the field is finest', parsePoint)
    .requiredOption('--normal <x,y,z>', 'the way that the surface faces', parseNormal)
    .option('--json', 'print one JSON value')
    .action(async (file: string, { at, normal, json }: LightFlags) => {
      const { loadLevel, withModelsOf } = await import('../load-level.ts');
      const { readLight } = await import('../../../shared/inspect/read-light.ts');
      const document = await loadLevel(file);
      const reading = await withModelsOf(file, (files) => readLight(document, files, at, normal));
      if (json) return console.log(JSON.stringify(reading));
      const bricks = Object.entries(reading.bricks).map(([size, count]) => `${count} of size ${size}`);
      console.log(`Irradiance / π  ${reading.irradiance.map((part) => part.toFixed(4)).join(' ')}`);
      console.log(`Bricks          ${bricks.join(', ')}`);
    });
}

function parseNormal(text: string): Vec3 {
  const normal = parsePoint(text);
  if (length(normal) > 1e-12) return normalise(normal);
  throw new InvalidArgumentError('Expected a direction, such as 0,1,0.');
}
