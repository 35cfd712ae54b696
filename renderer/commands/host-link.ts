import { assetSortOf } from '../../shared/host/files.ts';
import { windowTitle } from '../../shared/host/title.ts';
import type { Ray } from '../../shared/math/ray.ts';
import { attempt } from '../editor/failure.ts';
import { host } from '../editor/host.ts';
import { dismissModals, isModalShown } from '../editor/modals.ts';
import { useLevel } from '../editor/open-level.ts';
import { openDropped } from '../editor/opening.ts';
import { useRefresh } from '../editor/refresh.ts';
import { documentState, save } from '../editor/saving.ts';
import { addDroppedAsset } from '../tools/add-asset.ts';
import { followPointer } from '../tools/landing.ts';
import { sightAt } from '../viewport/stage.ts';
import { chooseCommand } from './command-list.ts';
import { menus } from './menus.ts';

/** Keeps the window's title and native menu current, and takes its commands and dropped files. */
export function linkToHost(): void {
  const showTitle = whenChanged(documentState, (state) => {
    document.title = windowTitle(state);
    host.setDocument(state);
  });
  showTitle();
  // Not throttled: closing the window right after an edit must ask.
  useLevel.subscribe(showTitle);

  if (host.kind === 'desktop') {
    const showMenu = whenChanged(menus, host.setMenu);
    showMenu();
    useRefresh.subscribe(showMenu);
  }

  host.onCommand((id) => {
    if (!isModalShown() || id === 'file.quit') chooseCommand(id);
  });
  host.onSaveBeforeClose(async () => (await attempt(save)) === true && !documentState().dirty);

  let lastMove: MouseEvent | undefined;
  addEventListener('pointermove', (event) => (lastMove = event));
  document.documentElement.addEventListener('pointerleave', () => (lastMove = undefined));
  followPointer(() => lastMove && rayUnder(lastMove));

  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    dismissModals();
    const hasAsset = files.some(({ name }) => assetSortOf(name));
    void attempt(() => (hasAsset ? addDroppedAsset(files, rayUnder(event)) : openDropped(files)));
  });
}

const rayUnder = ({ target, offsetX, offsetY }: MouseEvent): Ray | undefined =>
  target instanceof HTMLCanvasElement ? sightAt(offsetX, offsetY).ray : undefined;

function whenChanged<State>(read: () => State, send: (state: State) => void): () => void {
  let sent = '';
  return () => {
    const state = read();
    const text = JSON.stringify(state);
    if (text !== sent) send(state);
    sent = text;
  };
}
