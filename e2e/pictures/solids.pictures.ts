import { picture } from './picture.ts';

picture('solids', {
  sample: 'gallery.level.json',
  windowSize: { width: 1400, height: 660 },
  camera: { eye: [2, 15, 20], target: [0, 0.5, -1.5], fov: 36 },
});
