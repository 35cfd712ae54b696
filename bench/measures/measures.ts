import { checks } from './checks.ts';
import { commandLine } from './command-line.ts';
import { defaultView } from './default-view.ts';
import { drags } from './drags.ts';
import { edits } from './edits.ts';
import { exportGlb } from './export.ts';
import { features } from './features.ts';
import { frames } from './frames.ts';
import { lightCity, lightHouse, lightRays } from './lighting.ts';
import { load } from './load.ts';
import { mapLoad } from './map-load.ts';
import type { Measure } from './measure.ts';
import { memory } from './memory.ts';
import { million } from './million.ts';
import { model } from './model.ts';
import { picture } from './picture.ts';
import { playStart, playStep } from './play.ts';
import { movingSolids, playbackAspiration } from './playback.ts';
import { soak } from './soak.ts';
import { terrainFormula } from './terrain-formula.ts';
import { terrainFlight } from './terrain-flight.ts';
import { wholeLevel } from './whole-level.ts';

export const MEASURES: readonly Measure[] = [
  frames,
  picture,
  load,
  mapLoad,
  edits,
  drags,
  wholeLevel,
  memory,
  soak,
  million,
  model,
  defaultView,
  playStart,
  playStep,
  playbackAspiration,
  movingSolids,
  features,
  commandLine,
  checks,
  exportGlb,
  terrainFormula,
  terrainFlight,
  lightHouse,
  lightRays,
  lightCity,
];
