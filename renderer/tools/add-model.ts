import type { DroppedFile } from '../../shared/host/host.ts';
import type { HostResult } from '../../shared/host/result.ts';
import { newPlace } from '../../shared/level/draft.ts';
import { allowedPosition } from '../../shared/level/edits/limits.ts';
import { tidyVector } from '../../shared/level/edits/tidy.ts';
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
import { chooseTool } from './choose-tool.ts';
import { editOnce } from './editing.ts';
import { snapLength } from './grid.ts';
import { groundUnder } from './ground.ts';
import { rayAhead } from './landing.ts';

/** Asks for a model's file, and places it in the middle of the view. */
export function addChosenModel(): Promise<void> {
  const { picker } = host;
  const current = useLevel.getState().file;
  return addModel(
    picker.kind === 'listing'
      ? showModal({ kind: 'model', picker, current })
      : picker.chooseModel(current).then(valueOf),
  );
}

/** `ray` is through the pointer, if that was over the viewport. */
export const addDroppedModel = (files: readonly DroppedFile[], ray: Ray | undefined): Promise<void> =>
  addModel(host.adoptDroppedModel(useLevel.getState().file, files).then(valueOf), ray);

async function addModel(choice: Promise<string | null | undefined>, ray = rayAhead()): Promise<void> {
  const { level, file } = useLevel.getState();
  const source = await choice;
  // The path is from where that level lay.
  if (!source || level !== openLevel() || file !== useLevel.getState().file) return;
  const { world } = level;
  const hit = pick(world, ray);
  const [x, y, z] = hit?.point ?? groundUnder(ray) ?? camera().target;
  const isLevelGround = !hit || hit.normal[1] === 1;
  const position = tidyVector(isLevelGround ? [snapLength(x), y, snapLength(z)] : [x, y, z]);
  const known = world.models.find(source);
  if (known?.failure !== undefined) world.models.reload(known);
  editOnce('Add Model', (draft) => {
    const place = newPlace(draft, mesh.id);
    const name = fileNameOf(source).replace(/\.\w+$/, '');
    draft.put(newSolid(mesh.id, { ...place, name, source, position: allowedPosition(position) }));
    return [place.id];
  });
  chooseTool('move');
}

function valueOf<Value>(result: HostResult<Value>): Value {
  if (!result.ok) throw new Failure('The model was not added', result.problem.message);
  return result.value;
}
