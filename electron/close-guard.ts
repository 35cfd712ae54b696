import { dialog, type BrowserWindow } from 'electron';

const answers = ['Save', "Don't Save", 'Cancel'] as const;

/** Asks before a window with unsaved changes closes. `beforeunload` cannot: Electron shows no prompt for it. */
export class CloseGuard {
  /** The name of the level, while it has unsaved changes. */
  unsavedName: string | null = null;
  readonly #window: BrowserWindow;
  readonly #requestSave: () => void;
  readonly #letGo: () => void;
  #state: 'open' | 'asking' | 'saving' | 'closing' = 'open';

  /** `letGo` is called once the changes are saved or given up, just before the window closes. */
  constructor(window: BrowserWindow, requestSave: () => void, letGo: () => void) {
    this.#letGo = letGo;
    this.#window = window;
    this.#requestSave = requestSave;
    window.on('close', (event) => {
      if (this.unsavedName === null || this.#state === 'closing') return;
      event.preventDefault();
      // Closing during a save asks again, which is the way out of a page that never answers.
      if (this.#state !== 'asking') void this.#ask(this.unsavedName);
    });
  }

  finishSave(saved: boolean): void {
    if (this.#state !== 'saving') return;
    if (saved) this.#close();
    else this.#state = 'open';
  }

  async #ask(name: string): Promise<void> {
    this.#state = 'asking';
    const { response } = await dialog.showMessageBox(this.#window, {
      type: 'warning',
      message: `Save the changes to ${name}?`,
      detail: 'They will be lost if you do not save them.',
      buttons: [...answers],
      defaultId: answers.indexOf('Save'),
      cancelId: answers.indexOf('Cancel'),
      noLink: true,
    });
    if (answers[response] === 'Save') {
      this.#state = 'saving';
      this.#requestSave();
    } else if (answers[response] === "Don't Save") {
      this.#close();
    } else {
      this.#state = 'open';
    }
  }

  #close(): void {
    this.#state = 'closing';
    this.#letGo();
    if (!this.#window.isDestroyed()) this.#window.close();
  }
}
