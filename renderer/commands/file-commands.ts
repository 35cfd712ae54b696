import { FileInput, FilePlus2, FolderOpen, Save } from 'lucide-react';
import { DOWNLOAD } from '../editor/download.ts';
import { host } from '../editor/host.ts';
import { newLevel, openChosen, openRecent } from '../editor/opening.ts';
import { useRecentFiles } from '../editor/recent-files.ts';
import { offerRecovery } from '../editor/recovery.ts';
import { save, saveAs } from '../editor/saving.ts';
import { importChosen } from '../tools/importing.ts';
import type { Command } from './command.ts';

const QUIT: Command = {
  id: 'file.quit',
  title: 'Quit',
  keys: ['$mod+Q'],
  place: { menu: 'File', section: 'quit' },
  run: () => host.quit(),
};

export const FILE_COMMANDS: readonly Command[] = [
  {
    id: 'file.new',
    title: 'New',
    icon: FilePlus2,
    // A browser keeps Ctrl+N for itself.
    keys: host.kind === 'desktop' ? ['$mod+N', 'Alt+KeyN'] : ['Alt+KeyN'],
    place: { menu: 'File', section: 'open' },
    run: newLevel,
  },
  {
    id: 'file.open',
    title: 'Open…',
    icon: FolderOpen,
    keys: ['$mod+O'],
    place: { menu: 'File', section: 'open' },
    run: openChosen,
  },
  {
    id: 'file.import',
    title: 'Import…',
    icon: FileInput,
    place: { menu: 'File', section: 'open' },
    run: importChosen,
  },
  {
    id: 'file.recover',
    title: 'Recover Unsaved Work…',
    place: { menu: 'File', section: 'open' },
    run: offerRecovery,
  },
  {
    id: 'file.save',
    title: 'Save',
    icon: Save,
    keys: ['$mod+S'],
    place: { menu: 'File', section: 'save' },
    run: async () => void (await save()),
  },
  {
    id: 'file.saveAs',
    title: 'Save As…',
    keys: ['$mod+Shift+S'],
    place: { menu: 'File', section: 'save' },
    run: async () => void (await saveAs()),
  },
  host.kind === 'desktop'
    ? QUIT
    : { id: 'file.download', place: { menu: 'File', section: 'save' }, ...DOWNLOAD },
];

export function recentCommands(): Command[] {
  const { files } = useRecentFiles.getState();
  return files.map(({ name, path }) => ({
    id: `file.recent:${path}`,
    title: files.some((other) => other.name === name && other.path !== path) ? path : name,
    place: { menu: 'File', submenu: 'Open Recent', section: 'open' },
    run: () => openRecent(path),
  }));
}
