import * as dragging from './dragging.ts';
import * as drawing from './drawing.ts';
import * as editing from './editing.ts';
import * as features from './features.ts';
import * as flight from './flight.ts';
import * as lighting from './lighting.ts';
import * as model from './model.ts';
import * as playback from './playback.ts';
import * as soaking from './soaking.ts';

// The code that runs inside a contender's page, so that no clock includes a trip to the benchmark's process.
const probes = {
  ...dragging,
  ...drawing,
  ...editing,
  ...features,
  ...flight,
  ...lighting,
  ...model,
  ...playback,
  ...soaking,
};

export type Probes = typeof probes;

Object.assign(window, { probes });
