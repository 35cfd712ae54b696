import { create } from 'zustand';
import type { NamedFile } from '../../shared/host/files.ts';
import { host } from './host.ts';

export const useRecentFiles = create<{ readonly files: readonly NamedFile[] }>(() => ({ files: [] }));

export async function refreshRecentFiles(): Promise<void> {
  const recent = await host.recentFiles();
  if (recent.ok) useRecentFiles.setState({ files: recent.value });
}
