import type { KeyTable } from './key-map.ts';

export interface KeyPreset {
  readonly id: string;
  readonly title: string;
  /** What differs from the keys that the commands declare. */
  readonly keys: KeyTable;
}

export const KEY_PRESETS: readonly KeyPreset[] = [
  { id: 'formwork', title: 'Formwork', keys: {} },
  {
    id: 'trenchbroom',
    title: 'TrenchBroom',
    keys: {
      'fly.up': ['KeyQ'],
      'fly.down': ['KeyX'],
      'tool.select': ['Shift+Escape', 'Q'],
      'tool.rotate': ['R'],
      'tool.resize': ['T'],
      'edit.pasteInPlace': ['$mod+Alt+KeyV'],
      'edit.duplicate': ['$mod+D', '$mod+Shift+D'],
      'edit.turn.left': ['Alt+ArrowRight'],
      'edit.turn.right': ['Alt+ArrowLeft'],
      'edit.turn.forward': ['Alt+PageUp'],
      'edit.turn.back': ['Alt+PageDown'],
      'edit.mirror.x': ['$mod+F'],
      'edit.mirror.y': ['$mod+Alt+KeyF'],
      'edit.find': ['$mod+Shift+F'],
      'view.layout.four': ['Control+Space', 'Shift+Space'],
      'edit.hide': ['$mod+Alt+KeyI'],
      'edit.showAll': ['$mod+Shift+I'],
      'view.isolate': ['$mod+I'],
      'view.frameSelection': ['$mod+U'],
      'grid.finer': ['-', 'NumpadSubtract'],
      'grid.coarser': ['[Shift]++', '=', 'NumpadAdd'],
      'grid.snap': ['Alt+Digit0'],
    },
  },
];
