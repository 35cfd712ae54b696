import { camera, setCamera } from './camera.ts';
import { openSource } from './opening.ts';

export const SAMPLES = [
  {
    id: 'house',
    title: 'House',
    about: 'Two storeys, with stairs, doors and windows',
    eye: [10, 7, 19],
    target: [0, 3, 1],
  },
  {
    id: 'courtyard',
    title: 'Courtyard',
    about: 'Arcaded halls, towers and gardens',
    eye: [34, 26, 44],
    target: [0, 2, 0],
  },
  {
    id: 'valley',
    title: 'Valley',
    about: 'Terrain, with a farm, a road and a lake',
    eye: [-90, 70, 130],
    target: [0, 0, 0],
  },
  {
    id: 'harbour',
    title: 'Harbour',
    about: 'A gate, a lift and a sea on the timeline',
    eye: [14, 10, 20],
    target: [0, 1, 0],
  },
  {
    id: 'gallery',
    title: 'Gallery',
    about: 'Each kind of solid on a plinth',
    eye: [10, 10, 18],
    target: [0, 0.5, -2],
  },
  { id: 'cube', title: 'Cube', about: 'One 2 m block', eye: [4, 3, 5], target: [0, 0, 0] },
] as const;

export type Sample = (typeof SAMPLES)[number];

/** They are in the bundle, so every host has them, whichever folder it may read. */
const TEXTS = import.meta.glob<string>('../../levels/*.level.json', { query: '?raw', import: 'default' });

/** As an untitled copy, seen from its best side. */
export async function openSample({ id, title, eye, target }: Sample): Promise<void> {
  const isOpen = await openSource({
    name: title,
    read: async () => ({ file: null, text: await TEXTS[`../../levels/${id}.level.json`]() }),
  });
  if (isOpen) setCamera({ ...camera(), eye, target });
}
