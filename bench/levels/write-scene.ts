import { Argument, program } from 'commander';
import { generateScene, SCENE_NAMES, type SceneName } from './scenes.ts';
import { wholeNumber } from './whole-number.ts';

program
  .description('Prints one of the levels that the benchmark uses.')
  .addArgument(new Argument('<scene>').choices(SCENE_NAMES))
  .argument('<solids>', 'how many solids', wholeNumber)
  .argument('[seed]', 'another seed gives another level', wholeNumber, 1)
  .action((scene: SceneName, solids: number, seed: number) => {
    process.stdout.write(generateScene(scene, solids, seed).text);
  })
  .parse();
