import { Dialog } from '@base-ui/react/dialog';
import { Trash2 } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import {
  bookmarks,
  bookmarkTitle,
  findBookmark,
  freeBookmarkId,
  goToBookmark,
  removeBookmark,
  renameBookmark,
  setBookmark,
} from '../../editor/bookmarks.ts';
import { attempt } from '../../editor/failure.ts';
import { useLevel } from '../../editor/open-level.ts';
import { settlePendingField } from '../../editor/pending-field.ts';
import { ValueField } from '../value-field.tsx';
import './bookmarks-dialog.css';
import { ModalFrame } from './modal-frame.tsx';

export function BookmarksDialog({ close }: { close(): void }): ReactNode {
  const list = useLevel(bookmarks);
  const adder = useRef<HTMLButtonElement>(null);
  const done = (): void => {
    settlePendingField();
    close();
  };
  return (
    <ModalFrame title="Bookmarks" className="bookmarks" initialFocus={adder} dismiss={done}>
      <Dialog.Description className="modal-message">
        A bookmark keeps a view in the level. The first nine have keys, which the View menu shows.
      </Dialog.Description>
      {list.length > 0 && (
        <ul>
          {list.map((bookmark) => {
            const { id } = bookmark;
            return (
              <li key={id}>
                <span className="clipped faint">{id}</span>
                <ValueField
                  label={`Name of bookmark ${id}`}
                  placeholder={`Bookmark ${id}`}
                  read={() => findBookmark(id)?.name ?? ''}
                  apply={(name) => renameBookmark(id, name)}
                />
                <button
                  type="button"
                  className="button filled"
                  aria-label={`Go to ${bookmarkTitle(id)}`}
                  onClick={() => {
                    goToBookmark(bookmark);
                    done();
                  }}
                >
                  Go
                </button>
                <button
                  type="button"
                  className="button icon-only"
                  aria-label={`Remove ${bookmarkTitle(id)}`}
                  onClick={() => {
                    removeBookmark(id);
                    adder.current?.focus();
                  }}
                >
                  <Trash2 />
                </button>
              </li>
            );
          })}
        </ul>
      )}
      <footer>
        <button
          type="button"
          ref={adder}
          className="button filled"
          onClick={() => void attempt(() => setBookmark(freeBookmarkId()))}
        >
          Add This View
        </button>
        <button type="button" className="button filled primary" onClick={done}>
          Done
        </button>
      </footer>
    </ModalFrame>
  );
}
