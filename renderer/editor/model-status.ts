import { create } from 'zustand';
import { fileNameOf } from '../../shared/models/source-path.ts';
import type { Model } from '../../shared/residency/model-library.ts';
import { reframeIfUntouched } from './framing.ts';
import { openLevel, useLevel } from './open-level.ts';
import { refreshSoon } from './refresh.ts';
import { showTask } from './tasks.ts';

/** Rises with any news of the open level's models, or of its solids that could not be built. */
export const useModelNews = create<number>(() => 0);

/** What to say of a model that has no shape. */
export function statusOf({ path, failure, progress }: Model): string {
  const name = fileNameOf(path);
  return (
    failure ??
    (progress === undefined ? `Loading ${name}…` : `Building ${name}… ${Math.floor(100 * progress)}%`)
  );
}

/** Keeps the progress bar, the panels and the first camera in step with the models as they load. */
export function watchModels(): void {
  // A closed world drops its listeners.
  const watch = (): void => {
    const { world } = openLevel();
    let unbuilt = world.unbuilt.size;
    world.models.subscribe(showNews);
    world.subscribe(() => {
      if (unbuilt !== world.unbuilt.size) showNews();
      unbuilt = world.unbuilt.size;
    });
    showNews();
  };
  useLevel.subscribe((now, before) => now.level !== before.level && watch());
  watch();
}

function showNews(): void {
  const { unready } = openLevel().world.models;
  const loading = [...unready].filter((model) => model.failure === undefined);
  const building = loading.find((model) => model.progress !== undefined);
  const others = loading.length > 1 ? ` and ${loading.length - 1} more` : '';
  showTask(
    cancelLoading,
    building && { label: `Building ${fileNameOf(building.path)}${others}`, fraction: building.progress! },
  );
  useModelNews.setState((count) => count + 1);
  reframeIfUntouched();
  refreshSoon();
}

function cancelLoading(): void {
  const { models } = openLevel().world;
  for (const model of models.unready) models.cancel(model);
}
