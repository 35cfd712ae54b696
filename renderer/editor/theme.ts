import { preference, usePreferences } from './preferences.ts';

export const THEMES = ['dark', 'light', 'system'] as const;

export const theme = preference('theme', (stored) => THEMES.find((name) => name === stored) ?? 'dark');

/** Keeps `data-theme` on the page's root, by which tokens.css chooses its colours. */
export function followTheme(): void {
  const systemIsLight = matchMedia('(prefers-color-scheme: light)');
  const apply = (): void => {
    const isLight = theme.get() === 'system' ? systemIsLight.matches : theme.get() === 'light';
    document.documentElement.dataset.theme = isLight ? 'light' : 'dark';
  };
  systemIsLight.addEventListener('change', apply);
  usePreferences.subscribe(apply);
  apply();
}
