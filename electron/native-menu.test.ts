import { expect, onTestFinished, test, vi } from 'vitest';
import type { Menu } from '../shared/host/menu.ts';
import { acceleratorFor } from './accelerator.ts';
import { settle, startShell } from './testing/built-shell.ts';
import { flatten } from './testing/stand-in.ts';

const menusWith = ({
  canUndo = false,
  grid = false,
  recent = 'Keep & Moat',
  undoKeys = '$mod+z',
  gridKeys = 'g',
}): Menu[] => [
  {
    kind: 'menu',
    label: 'Edit',
    items: [
      { kind: 'command', id: 'edit.undo', label: 'Undo', keys: undoKeys, enabled: canUndo },
      { kind: 'separator' },
      { kind: 'command', id: 'view.grid', label: 'Grid', keys: gridKeys, enabled: true, checked: grid },
      {
        kind: 'menu',
        label: 'Recent',
        items: [{ kind: 'command', id: 'recent', label: recent, enabled: true }],
      },
    ],
  },
  { kind: 'menu', label: 'Help', items: [] },
];

async function shellWithMenu(platform: NodeJS.Platform) {
  const shell = await startShell({ platform });
  const commands: string[] = [];
  shell.host.onCommand((id) => commands.push(id));
  async function show(state: Parameters<typeof menusWith>[0]) {
    shell.host.setMenu(menusWith(state));
    await settle();
  }
  const items = () => flatten(shell.seen.menus.at(-1)!);
  const item = (id: string) => items().find((candidate) => candidate.id === id)!;
  async function click(id: string) {
    if (item(id).type === 'checkbox') item(id).checked = !item(id).checked;
    item(id).click!({} as never, undefined, {});
    await settle();
  }
  await show({});
  return { ...shell, commands, show, items, item, click };
}

test("the page's menu is shown, with keys that it does not take, and a click runs the command", async () => {
  const { item, click, commands, window } = await shellWithMenu('linux');
  expect(item('edit.undo')).toMatchObject({
    accelerator: 'CmdOrCtrl+Z',
    registerAccelerator: false,
    enabled: false,
  });
  expect(item('view.grid')).toMatchObject({ accelerator: undefined, type: 'checkbox' });
  expect(item('recent').label).toBe('Keep && Moat');
  await click('view.grid');
  expect([commands, window.webContents.gestures]).toEqual([['view.grid'], 1]);
  expect(item('view.grid').checked, 'only the page ticks it').toBe(false);
});

test('states change in place; only a new shape replaces the menu', async () => {
  const { seen, show, item } = await shellWithMenu('win32');
  const before = seen.menus.length;
  await show({ canUndo: true, grid: true });
  expect([item('edit.undo').enabled, item('view.grid').checked, seen.menus.length]).toEqual([
    true,
    true,
    before,
  ]);
  await show({ recent: 'Tower' });
  expect([item('recent').label, seen.menus.length]).toEqual(['Tower', before + 1]);
});

test('macOS gets its own menus, and what its text fields need', async () => {
  const { items, item } = await shellWithMenu('darwin');
  const roles = items().flatMap(({ role }) => role ?? []);
  expect(roles).toEqual(['appMenu', 'redo', 'cut', 'copy', 'paste', 'selectAll', 'windowMenu']);
  expect([item('edit.undo').enabled, items().at(-1)!.label]).toEqual([true, 'Help']);
});

test('text fields on macOS keep Cmd+Z when it is given to another command', async () => {
  const { items, item, show } = await shellWithMenu('darwin');
  await show({ undoKeys: '$mod+U', gridKeys: '$mod+Z' });
  expect([item('edit.undo').accelerator, item('view.grid').accelerator]).toEqual(['CmdOrCtrl+U', undefined]);
  expect(items()).toContainEqual({ role: 'undo', visible: false, acceleratorWorksWhenHidden: true });
});

test('a text field has a context menu, and nothing else has', async () => {
  const { window, seen } = await startShell();
  for (const isEditable of [false, true]) window.webContents.emit('context-menu', {}, { isEditable });
  expect(seen.popups).toEqual([[{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }]]);
});

test.each([
  [true, [], ['undo']],
  [false, ['edit.undo'], []],
])('Undo goes to a text field if one has the focus (%s)', async (typing, levelCommands, textActions) => {
  vi.stubGlobal('document', { activeElement: { matches: () => typing } });
  onTestFinished(() => void vi.unstubAllGlobals());
  const { click, commands, window } = await shellWithMenu('darwin');
  await click('edit.undo');
  expect([commands, window.webContents.actions]).toEqual([levelCommands, textActions]);
});

test.each([
  ['$mod+Shift+KeyS', 'CmdOrCtrl+Shift+S'],
  ['$mod+Alt+Digit1', 'CmdOrCtrl+Alt+1'],
  ['$mod+BracketLeft', 'CmdOrCtrl+['],
  ['$mod+ArrowUp', 'CmdOrCtrl+Up'],
  ['$mod+F5', 'CmdOrCtrl+F5'],
  ['$mod+[Shift]++', 'CmdOrCtrl+Plus'],
  ['$mod+[Shift]+?', 'CmdOrCtrl+?'],
  ['$mod+Control+Numpad7', 'CmdOrCtrl+Control+num7'],
  ['$mod+NumpadAdd', 'CmdOrCtrl+numadd'],
  ['Shift+D', undefined],
  ['Delete', undefined],
  ['$mod+K $mod+S', undefined],
  ['$mod+Unheard', undefined],
])('%s is shown as %s', (keys, accelerator) => {
  expect(acceleratorFor(keys)).toBe(accelerator);
});
