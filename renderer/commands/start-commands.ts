import { Anchor, Box, Castle, House, Mountain, Shapes, Signpost, type LucideIcon } from 'lucide-react';
import { openSample, SAMPLES, type Sample } from '../editor/samples.ts';
import { showStartScreen } from '../editor/start-screen.ts';
import type { Command } from './command.ts';

const SAMPLE_ICONS: Readonly<Record<Sample['id'], LucideIcon>> = {
  house: House,
  courtyard: Castle,
  valley: Mountain,
  harbour: Anchor,
  gallery: Shapes,
  cube: Box,
};

export const START_COMMANDS: readonly Command[] = [
  {
    id: 'help.start',
    title: 'Start Screen',
    icon: Signpost,
    place: { menu: 'Help', section: 'start' },
    run: showStartScreen,
  },
  ...SAMPLES.map((sample): Command => ({
    id: `file.sample.${sample.id}`,
    title: `${sample.title} Sample`,
    icon: SAMPLE_ICONS[sample.id],
    place: { menu: 'File', submenu: 'Open Sample', section: 'open' },
    run: () => openSample(sample),
  })),
];
