import { Bookmark } from 'lucide-react';
import { bookmarkTitle, findBookmark, goToBookmark, setBookmark } from '../editor/bookmarks.ts';
import { showModal } from '../editor/modals.ts';
import { notify } from '../editor/notices.ts';
import type { Command } from './command.ts';

const KEYED_IDS = [...'123456789'];

const withName = (title: string, id: string): string => {
  const name = findBookmark(id)?.name;
  return name ? `${title}: ${name}` : title;
};

export const BOOKMARK_COMMANDS: readonly Command[] = [
  ...KEYED_IDS.map((id): Command => ({
    id: `view.bookmark.go.${id}`,
    get title() {
      return withName(`Go to Bookmark ${id}`, id);
    },
    keys: [`Alt+Digit${id}`],
    place: { menu: 'View', submenu: 'Go to Bookmark', section: 'camera' },
    enabled: () => findBookmark(id) !== undefined,
    run: () => goToBookmark(findBookmark(id)!),
  })),
  ...KEYED_IDS.map((id): Command => ({
    id: `view.bookmark.set.${id}`,
    get title() {
      return withName(`Set Bookmark ${id}`, id);
    },
    keys: [`$mod+Alt+Digit${id}`],
    place: { menu: 'View', submenu: 'Set Bookmark', section: 'camera' },
    run() {
      setBookmark(id);
      notify(`${bookmarkTitle(id)} is set to this view.`);
    },
  })),
  {
    id: 'view.bookmarks',
    title: 'Bookmarks…',
    icon: Bookmark,
    place: { menu: 'View', section: 'camera' },
    run: async () => void (await showModal({ kind: 'bookmarks' })),
  },
];
