import type { Bookmark } from '../../shared/level/change.ts';
import { snapTo } from '../../shared/level/edits/tidy.ts';
import { BOOKMARK_TYPE, USUAL_FOV } from '../../shared/level/format/bookmarks.ts';
import { add, dot, perAxis, subtract, type Vec3 } from '../../shared/math/vector.ts';
import { camera, plan, setCamera, setPlan } from './camera.ts';
import { Failure } from './failure.ts';
import { openLevel } from './open-level.ts';
import { activeFacing, LOOKS_FROM, PLAN_FACINGS } from './panes.ts';
import { useViewSettings, type Facing } from './view-settings.ts';

const STEP_METRES = 0.0001;

export const bookmarks = (): readonly Bookmark[] => openLevel().document.settings.bookmarks;

export const findBookmark = (id: string): Bookmark | undefined => bookmarks().find((each) => each.id === id);

export const bookmarkTitle = (id: string): string => findBookmark(id)?.name || `Bookmark ${id}`;

/** The lowest number that is free. */
export function freeBookmarkId(): string {
  const taken = new Set(bookmarks().map(({ id }) => id));
  let number = 1;
  while (taken.has(String(number))) number++;
  return String(number);
}

/** Keeps the view of the pane under the pointer. A bookmark that is set again keeps its name. */
export function setBookmark(id: string): void {
  const old = findBookmark(id);
  const bookmark: Bookmark = { id, name: old?.name, ...cameraToKeep() };
  const fault = BOOKMARK_TYPE.check(bookmark, 'bookmark');
  if (fault)
    throw new Failure('The bookmark was not set', `A level cannot hold this camera: ${fault.cause}.`);
  if (old && JSON.stringify(BOOKMARK_TYPE.write(old)) === JSON.stringify(BOOKMARK_TYPE.write(bookmark)))
    return;
  store('Set Bookmark', old ? replacing(bookmark) : [...bookmarks(), bookmark]);
}

export function renameBookmark(id: string, text: string): void {
  const old = findBookmark(id);
  const name = text.trim() || undefined;
  if (old && old.name !== name) store('Rename Bookmark', replacing({ ...old, name }));
}

export function removeBookmark(id: string): void {
  store(
    'Remove Bookmark',
    bookmarks().filter((each) => each.id !== id),
  );
}

/** Four views stay as they are. A single view turns to face as the bookmark does. */
export function goToBookmark({ eye, target, fov, span }: Bookmark): void {
  let facing: Facing = 'perspective';
  if (span === undefined) {
    setCamera({ eye, target, fov });
  } else {
    const toEye = subtract(eye, target);
    [facing] = PLAN_FACINGS.toSorted(
      (a, b) => Math.abs(dot(LOOKS_FROM[b], toEye)) - Math.abs(dot(LOOKS_FROM[a], toEye)),
    );
    setPlan({ centre: target, span });
  }
  if (useViewSettings.getState().layout !== 'four') useViewSettings.setState({ layout: facing });
}

function cameraToKeep(): Omit<Bookmark, 'id'> {
  const rounded = (point: Vec3): Vec3 => perAxis((axis) => snapTo(point[axis], STEP_METRES));
  const facing = activeFacing();
  if (facing === 'perspective') {
    const { eye, target, fov } = camera();
    return { eye: rounded(eye), target: rounded(target), fov };
  }
  const { centre, span } = plan();
  const eye = rounded(add(centre, LOOKS_FROM[facing]));
  return { eye, target: rounded(centre), fov: USUAL_FOV, span: snapTo(span, STEP_METRES) };
}

const replacing = (bookmark: Bookmark): Bookmark[] =>
  bookmarks().map((each) => (each.id === bookmark.id ? bookmark : each));

function store(label: string, list: readonly Bookmark[]): void {
  openLevel().history.transact(label, (draft) => {
    draft.settings = { ...draft.settings, bookmarks: list };
  });
}
