import { openSource } from './opening.ts';

export const SAMPLES = [
  { id: 'house', title: 'House', about: 'Two storeys, with stairs, doors and windows' },
  { id: 'courtyard', title: 'Courtyard', about: 'Arcaded halls, towers and gardens' },
  { id: 'valley', title: 'Valley', about: 'Terrain, with a farm, a road and a lake' },
  { id: 'harbour', title: 'Harbour', about: 'A gate, a lift and a sea on the timeline' },
  { id: 'gallery', title: 'Gallery', about: 'Each kind of solid on a plinth' },
  { id: 'cube', title: 'Cube', about: 'One 2 m block' },
] as const;

export type Sample = (typeof SAMPLES)[number];

/** They are in the bundle, so every host has them, whichever folder it may read. */
const TEXTS = import.meta.glob<string>('../../levels/*.level.json', { query: '?raw', import: 'default' });

/** As an untitled copy. */
export async function openSample({ id, title }: Sample): Promise<void> {
  await openSource({
    name: title,
    read: async () => ({ file: null, text: await TEXTS[`../../levels/${id}.level.json`]() }),
  });
}
