import { createRoot } from 'react-dom/client';
import { scriptingApi } from './api/scripting.ts';
import { linkToHost } from './commands/host-link.ts';
import { listenToKeys } from './commands/keyboard.ts';
import { startAutosave } from './editor/autosave.ts';
import { watchDisk } from './editor/disk-watch.ts';
import { attempt } from './editor/failure.ts';
import { host } from './editor/host.ts';
import { watchLevel } from './editor/level-checks.ts';
import { keepToolMaterialValid } from './editor/material-edits.ts';
import { watchModels } from './editor/model-status.ts';
import { openFile, openInitialFile } from './editor/opening.ts';
import { settleOnPressElsewhere } from './editor/pending-field.ts';
import { followTransport } from './editor/playback.ts';
import { loadPreferences } from './editor/preferences.ts';
import { keepToolsAtRest } from './tools/tools-at-rest.ts';
import { offerRecoveryAtStart } from './editor/recovery.ts';
import { refreshAfterEachInput } from './editor/refresh.ts';
import { showStartScreenIfBlank } from './editor/start-screen.ts';
import { followTheme } from './editor/theme.ts';
import { rememberWorkspace } from './editor/workspace.ts';
import { App } from './ui/app.tsx';
import { hasWebGl2, NoWebGl } from './ui/no-webgl.tsx';
import { stageReady } from './viewport/stage.ts';

const root = createRoot(document.getElementById('root')!);

if (hasWebGl2()) {
  // First, so that the window is drawn once, in the user's layout and theme.
  await loadPreferences();
  followTheme();
  rememberWorkspace();
  root.render(<App />);
  linkToHost();
  listenToKeys();
  settleOnPressElsewhere();
  refreshAfterEachInput();
  keepToolMaterialValid();
  watchModels();
  watchLevel();
  startAutosave();
  watchDisk();
  followTransport();
  keepToolsAtRest();
  await Promise.all([stageReady, attempt(openInitialFile)]);
  showStartScreenIfBlank();
  await offerRecoveryAtStart();
  // Only now, so that a file that the system asks for is not overtaken by the first one.
  host.onOpenRequest((file) => void attempt(() => openFile(file)));
  window.formwork = scriptingApi;
} else {
  root.render(<NoWebGl />);
}
