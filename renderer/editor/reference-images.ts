import type { World } from '../../shared/residency/world.ts';
import { isImage, type ImageMarker } from '../../shared/solids/marker.ts';
import { host } from './host.ts';
import { openLevel, useLevel } from './open-level.ts';
import { shownMarkers } from './shown-markers.ts';

/** Every GPU that has WebGL 2 takes a texture this large. */
const LARGEST_PIXELS = 4096;

interface Picture {
  readonly loaded: Promise<void>;
  bitmap?: ImageBitmap;
  failure?: string;
}

export interface ReferenceImage extends Picture {
  readonly marker: ImageMarker;
}

/** By source. They are read when first shown, and closed with their world. */
const pictures = new WeakMap<World, Map<string, Picture>>();

export function referenceImages(): ReferenceImage[] {
  const markers = shownMarkers().map(({ marker }) => marker);
  return markers.filter(isImage).map((marker) => ({ marker, ...pictureOf(marker.source) }));
}

/** Rejects with what to tell the user. */
export async function readImage(source: string): Promise<ImageBitmap> {
  const read = await host.readAsset(useLevel.getState().file, source);
  if (!read.ok) throw new Error(read.problem.message);
  const whole = await createImageBitmap(new Blob([read.value])).catch(() => {
    throw new Error(`${source} is not a PNG, JPEG or WebP image.`);
  });
  const shrink = LARGEST_PIXELS / Math.max(whole.width, whole.height);
  if (shrink >= 1) return whole;
  const [resizeWidth, resizeHeight] = [whole.width, whole.height].map((pixels) => Math.ceil(pixels * shrink));
  return createImageBitmap(whole, { resizeWidth, resizeHeight, resizeQuality: 'high' }).finally(() =>
    whole.close(),
  );
}

function pictureOf(source: string): Picture {
  const { world } = openLevel();
  const bySource = pictures.get(world) ?? new Map<string, Picture>();
  pictures.set(world, bySource);
  const picture: Picture = bySource.get(source) ?? {
    loaded: readImage(source)
      .then(
        (bitmap) => {
          if (world.signal.aborted) return bitmap.close();
          world.signal.addEventListener('abort', () => bitmap.close());
          picture.bitmap = bitmap;
        },
        (error: Error) => void (picture.failure = error.message),
      )
      .then(() => world.announce()),
  };
  bySource.set(source, picture);
  return picture;
}
