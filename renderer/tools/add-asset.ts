import { assetSortOf, type AssetSort } from '../../shared/host/files.ts';
import type { DroppedFile } from '../../shared/host/host.ts';
import type { HostResult } from '../../shared/host/result.ts';
import { newPlace } from '../../shared/level/draft.ts';
import { allowedPosition } from '../../shared/level/edits/limits.ts';
import { tidy, tidyVector } from '../../shared/level/edits/tidy.ts';
import { newMarker } from '../../shared/level/format/markers.ts';
import { newSolid } from '../../shared/level/new-solid.ts';
import type { Ray } from '../../shared/math/ray.ts';
import { fileNameOf } from '../../shared/models/source-path.ts';
import { pick } from '../../shared/residency/pick.ts';
import { mesh } from '../../shared/solids/mesh.ts';
import { camera } from '../editor/camera.ts';
import { Failure } from '../editor/failure.ts';
import { host } from '../editor/host.ts';
import { showModal } from '../editor/modals.ts';
import { openLevel, useLevel } from '../editor/open-level.ts';
import { readImage } from '../editor/reference-images.ts';
import { chooseTool } from './choose-tool.ts';
import { editOnce } from './editing.ts';
import { snapLength } from './grid.ts';
import { groundUnder } from './ground.ts';
import { rayAhead } from './landing.ts';

const NOT_ADDED = 'The file was not added';

/** Asks for a model's or an image's file, and places it in the middle of the view. */
export function addChosenAsset(sort: AssetSort, title: string): Promise<void> {
  const { picker } = host;
  const current = useLevel.getState().file;
  return addAsset(
    picker.kind === 'listing'
      ? showModal({ kind: 'asset', sort, title, picker, current })
      : picker.chooseAsset(current, sort).then(valueOf),
  );
}

/** `ray` is through the pointer, if that was over the viewport. */
export const addDroppedAsset = (files: readonly DroppedFile[], ray: Ray | undefined): Promise<void> =>
  addAsset(host.adoptDroppedAsset(useLevel.getState().file, files).then(valueOf), ray);

async function addAsset(choice: Promise<string | null | undefined>, ray = rayAhead()): Promise<void> {
  const { level, file } = useLevel.getState();
  const source = await choice;
  const aspect = source && assetSortOf(source) === 'image' ? await aspectOf(source) : undefined;
  // The path is from where that level lay.
  if (!source || level !== openLevel() || file !== useLevel.getState().file) return;
  const { world } = level;
  const met = pick(world, ray);
  // An image lies flat, so it would cut through a wall or a slope.
  const hit = aspect && met?.normal[1] !== 1 ? undefined : met;
  const { target } = camera();
  const [x, y, z] = hit?.point ?? groundUnder(ray) ?? [target[0], aspect ? 0 : target[1], target[2]];
  const isLevelGround = !hit || hit.normal[1] === 1;
  const position = tidyVector(isLevelGround ? [snapLength(x), y, snapLength(z)] : [x, y, z]);
  const known = world.models.find(source);
  if (known?.failure !== undefined) world.models.reload(known);
  editOnce(aspect ? 'Add Reference Image' : 'Add Model', (draft) => {
    const place = newPlace(draft, aspect ? 'image' : mesh.id);
    const name = fileNameOf(source).replace(/\.\w+$/, '');
    const fields = { ...place, name, source, position: allowedPosition(position) };
    draft.put(aspect ? newMarker('image', { ...fields, aspect }) : newSolid(mesh.id, fields));
    return [place.id];
  });
  chooseTool('move');
}

async function aspectOf(source: string): Promise<number> {
  const bitmap = await readImage(source).catch((error: Error) => {
    throw new Failure(NOT_ADDED, error.message);
  });
  const aspect = tidy(bitmap.height / bitmap.width);
  bitmap.close();
  return aspect;
}

function valueOf<Value>(result: HostResult<Value>): Value {
  if (!result.ok) throw new Failure(NOT_ADDED, result.problem.message);
  return result.value;
}
