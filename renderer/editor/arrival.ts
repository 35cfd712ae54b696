import type { LevelDocument } from '../../shared/level/document.ts';
import { metricsOf } from '../../shared/level/players.ts';
import { basisFromRotation, rotate } from '../../shared/math/rotation.ts';
import { add } from '../../shared/math/vector.ts';
import { counted } from '../ui/figures.ts';
import { camera, setCamera } from './camera.ts';
import { frameLevel } from './framing.ts';
import { ask } from './modals.ts';
import { notify } from './notices.ts';
import { openLevel, type Opened } from './open-level.ts';
import { useViewSettings } from './view-settings.ts';

/** The camera orbits a point this far ahead. */
const TARGET_METRES = 4;
/** Where a map with no spawn may start instead, best first. These stand on no floor, and are about eye high. */
const OTHER_STARTS = [/^info_player_/i, /^team_.*(?:spawn|player)$|^info_.*(?:start|spawn|intermission)/i];
const MOST_NOTES_IN_BRIEF = 2;

/** A level is seen whole. A map is sealed, and so is seen from its spawn, without its sky and tool brushes. */
export function showOpened({ isMap }: Opened): void {
  frameLevel();
  if (!isMap) return;
  useViewSettings.setState({ veils: false });
  const { document } = openLevel();
  const markers = document.markers();
  const spawn = markers.find(({ marker }) => marker === 'spawn');
  const start =
    spawn ?? OTHER_STARTS.flatMap((names) => markers.filter(({ marker }) => names.test(marker))).at(0);
  if (!start) return;
  const eye = add(start.position, [0, metricsOf(document.settings).eye / (spawn ? 1 : 2), 0]);
  const target = add(eye, rotate(basisFromRotation(start.rotation), [0, 0, -TARGET_METRES]));
  setCamera({ eye, target, fov: camera().fov });
}

export function reportImport(name: string, document: LevelDocument, notes: readonly string[]): void {
  const read = `${counted(document.size, 'solid')} and ${counted(document.markers().length, 'marker')} came in`;
  if (notes.length === 0) notify(`${name}: ${read}, and nothing was left out`);
  else reportNotes(name, [`${read}.`, ...notes]);
}

/** Nothing waits for the answer. */
export function reportNotes(name: string, notes: readonly string[]): void {
  if (notes.length > 0) void ask(`Not all of ${name} came in as it was`, notes.join('\n\n'), ['OK']);
}

export function inBrief(notes: readonly string[]): string {
  const more = notes.length - MOST_NOTES_IN_BRIEF;
  return (
    notes.slice(0, MOST_NOTES_IN_BRIEF).join(' ') + (more > 0 ? ` And ${counted(more, 'more note')}.` : '')
  );
}
