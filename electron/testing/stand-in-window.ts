import { EventEmitter } from 'node:events';
import type * as Electron from 'electron';

/** Emits an event that listeners may cancel, and says whether it went ahead. */
export function emitCancellable(emitter: EventEmitter, name: string, details = {}, ...rest: unknown[]) {
  let allowed = true;
  emitter.emit(name, { ...details, preventDefault: () => (allowed = false) }, ...rest);
  return allowed;
}

type Guards = Pick<
  Electron.Session,
  'setPermissionCheckHandler' | 'setPermissionRequestHandler' | 'setSpellCheckerLanguages'
>;
type Contents = Pick<
  Electron.WebContents,
  'send' | 'reload' | 'executeJavaScript' | 'setWindowOpenHandler' | 'undo'
>;

class StandInContents extends EventEmitter implements Contents {
  /** Stands for the page's `ipcRenderer`. */
  readonly toPage = new EventEmitter();
  readonly actions: string[] = [];
  readonly pageScript = Promise.withResolvers<unknown>();
  openWindow?: Parameters<Contents['setWindowOpenHandler']>[0];
  checkPermission?: Parameters<Guards['setPermissionCheckHandler']>[0];
  requestPermission?: Parameters<Guards['setPermissionRequestHandler']>[0];
  gestures = 0;
  dictionaries = ['en-US'];
  readonly session: Guards = {
    setSpellCheckerLanguages: (languages) => (this.dictionaries = languages),
    setPermissionCheckHandler: (handler) => (this.checkPermission = handler),
    setPermissionRequestHandler: (handler) => (this.requestPermission = handler),
  };

  send: Contents['send'] = (channel, ...args) => this.toPage.emit(channel, {}, ...structuredClone(args));
  reload = () => this.actions.push('reload');
  undo = () => this.actions.push('undo');
  executeJavaScript: Contents['executeJavaScript'] = async (_code, userGesture) =>
    userGesture ? this.gestures++ : this.pageScript.promise;
  setWindowOpenHandler: Contents['setWindowOpenHandler'] = (handler) => (this.openWindow = handler);
}

type Window = Pick<
  Electron.BrowserWindow,
  'loadURL' | 'close' | 'isDestroyed' | 'setTitle' | 'setDocumentEdited' | 'isMinimized' | 'restore' | 'focus'
>;

export class StandInWindow extends EventEmitter implements Window {
  readonly webContents = new StandInContents();
  readonly options: Electron.BrowserWindowConstructorOptions;
  state = { url: '', title: '', edited: false, minimized: false, focused: false, destroyed: false };

  constructor(options: Electron.BrowserWindowConstructorOptions) {
    super();
    this.options = options;
  }

  async loadURL(url: string) {
    this.state.url = url;
    this.webContents.emit('did-navigate');
  }

  close() {
    if (this.state.destroyed) throw new Error('Object has been destroyed');
    if (!emitCancellable(this, 'close')) return;
    this.state.destroyed = true;
    this.emit('closed');
  }

  isDestroyed = () => this.state.destroyed;
  isMinimized = () => this.state.minimized;
  restore = () => (this.state.minimized = false);
  focus = () => (this.state.focused = true);
  setTitle = (title: string) => (this.state.title = title);
  setDocumentEdited = (edited: boolean) => (this.state.edited = edited);
}
