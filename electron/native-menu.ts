import { Menu } from 'electron';
import type { Menu as MenuData } from '../shared/host/menu.ts';
import { commandsIn, isEnabled, menuTemplate } from './menu-template.ts';

/** The application menu, made from the page's data. It takes the place of the default one, whose Ctrl+R reloads. */
export class NativeMenu {
  readonly #run: (id: string) => void;
  #data: readonly MenuData[] = [];
  /** The one on show, then the one it replaced, which the system may still have open. */
  #built: Menu[] = [];

  constructor(run: (id: string) => void) {
    this.#run = run;
    this.#rebuild();
  }

  show(data: readonly MenuData[]): void {
    const sameShape = shapeOf(data) === shapeOf(this.#data);
    this.#data = data;
    if (sameShape) this.#updateInPlace();
    else this.#rebuild();
  }

  #rebuild(): void {
    const menu = Menu.buildFromTemplate(
      menuTemplate(this.#data, (id) => {
        // Electron has flipped a clicked checkbox by itself, but only the page knows its state.
        this.#updateInPlace();
        this.#run(id);
      }),
    );
    this.#built = [menu, ...this.#built.slice(0, 1)];
    Menu.setApplicationMenu(menu);
  }

  #updateInPlace(): void {
    for (const command of commandsIn(this.#data)) {
      const item = this.#built[0].getMenuItemById(command.id)!;
      item.enabled = isEnabled(command);
      if (command.checked !== undefined) item.checked = command.checked;
    }
  }
}

/** All that cannot be changed in place. */
function shapeOf(data: readonly MenuData[]): string {
  return JSON.stringify(data, (_key, value: unknown) => (typeof value === 'boolean' ? true : value));
}
