import { picture } from './picture.ts';

picture('solids', {
  sample: 'gallery.level.json',
  windowSize: { width: 1400, height: 660 },
  camera: { eye: [4, 12, 15], target: [0.3, 0.5, -1.5], fov: 50 },
});
