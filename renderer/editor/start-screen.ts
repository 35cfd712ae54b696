import { create } from 'zustand';
import { useLevel } from './open-level.ts';
import { usePlay } from './play-state.ts';
import { useViewSettings } from './view-settings.ts';

export const useStartScreen = create<{ readonly isShown: boolean }>(() => ({ isShown: false }));

export const showStartScreen = (): void => useStartScreen.setState({ isShown: true });

export function hideStartScreen(): void {
  if (useStartScreen.getState().isShown) useStartScreen.setState({ isShown: false });
}

/** Not over a file, nor over what was drawn while the editor started. */
export function showStartScreenIfBlank(): void {
  const { file, level } = useLevel.getState();
  if (!file && level.document.size === 0) showStartScreen();
}

// It gives way to any work: an edit, another level, another view or Play.
useLevel.subscribe(hideStartScreen);
useViewSettings.subscribe(hideStartScreen);
usePlay.subscribe(hideStartScreen);
