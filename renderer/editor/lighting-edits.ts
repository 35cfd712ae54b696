import type { Draft } from '../../shared/level/draft.ts';
import type { Lighting, Sun } from '../../shared/level/lighting.ts';
import { openLevel } from './open-level.ts';

export const lighting = (): Lighting => openLevel().document.settings.lighting;

export function setLighting(draft: Draft, fields: Partial<Lighting>): void {
  draft.settings = { ...draft.settings, lighting: { ...draft.settings.lighting, ...fields } };
}

export function setSun(draft: Draft, fields: Partial<Sun>): void {
  setLighting(draft, { sun: { ...draft.settings.lighting.sun, ...fields } });
}

export function changeLighting(fields: Partial<Lighting>): void {
  openLevel().history.transact('Change Lighting', (draft) => setLighting(draft, fields));
}

export function changeSun(fields: Partial<Sun>): void {
  openLevel().history.transact('Change Sun', (draft) => setSun(draft, fields));
}
