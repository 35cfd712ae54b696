import { createRoot } from 'react-dom/client';
import { listenToKeys } from './commands/keyboard.ts';
import { host } from './editor/host.ts';
import { openText } from './editor/open-level.ts';
import { App } from './ui/app.tsx';

createRoot(document.getElementById('root')!).render(<App />);
listenToKeys();

const file = await host.initialFile();
const text = file.ok && file.value && (await host.read(file.value));
if (text && text.ok) await openText(text.value, file.value);
