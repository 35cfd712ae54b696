import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, machine, tmpdir, totalmem, type } from 'node:os';
import { join } from 'node:path';
import { Arena } from './arena.ts';
import type { LevelFile } from './levels/level-files.ts';
import { PATH_NAMES } from './levels/paths.ts';
import { TARGET_SOLIDS, type Measure } from './measures/measure.ts';
import { MEASURES } from './measures/measures.ts';
import { parseOptions } from './options.ts';
import { PEER_NAMES } from './peers/names.ts';
import type { Rasteriser } from './rasterisers.ts';
import { count, TABLE_HEAD, tableRow, type Row } from './report.ts';

const options = parseOptions();
const arena = new Arena(mkdtempSync(join(tmpdir(), 'formwork-bench-')));
process.on('exit', () => rmSync(arena.folder, { recursive: true, force: true }));

function* levelsFor({
  scenes = ['city'],
  sizes = [TARGET_SOLIDS],
  usualLevel,
}: Measure): Generator<LevelFile> {
  if (usualLevel) return yield usualLevel(arena.folder);
  for (const scene of options.scene ?? scenes) {
    for (const solids of options.size ?? sizes) yield arena.levels.get(scene, solids);
  }
}

/** A trial that fails gives a row that says so, and the rest go on. */
async function rowsOf(measure: Measure, rasteriser: Rasteriser, level: LevelFile): Promise<Row[]> {
  const peers = options.productOnly || level.solids > TARGET_SOLIDS ? [] : (options.peer ?? PEER_NAMES);
  try {
    const rows = await measure.run({
      ...options,
      arena,
      rasteriser,
      level,
      peers,
      paths: options.path ?? PATH_NAMES,
    });
    const hasTargets = measure.usualLevel || level.solids === (measure.sizes?.at(-1) ?? TARGET_SOLIDS);
    return hasTargets ? rows : rows.map((row) => ({ ...row, target: undefined }));
  } catch (error) {
    process.exitCode = 1;
    return [{ measure: measure.id, product: `**failed**: ${String(error).split('\n')[0]}` }];
  }
}

try {
  console.log(TABLE_HEAD);
  for (const measure of MEASURES.filter(({ id }) => options.measure?.includes(id) ?? true)) {
    for (const rasteriser of options.rasteriser ?? measure.rasterisers ?? ['swiftshader' as const]) {
      const own = await measure.ownLevel?.(arena.folder, options.model);
      for (const level of own ? [own] : (options.level ?? levelsFor(measure))) {
        for (const row of await rowsOf(measure, rasteriser, level)) {
          console.log(
            tableRow(`${level.name}, ${count(level.solids)}`, measure.drawsNothing ? '' : rasteriser, row),
          );
        }
      }
    }
  }
  const hardware = `${type()} ${machine()}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB`;
  console.log(['', `Medians of ${options.poses} poses or ${options.repeats} runs, on:`, ''].join('\n'));
  for (const line of [hardware, `Node ${process.versions.node}`, ...arena.software]) console.log(`- ${line}`);
} finally {
  await arena.dispose();
}
