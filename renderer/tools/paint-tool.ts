import type { Draft } from '../../shared/level/draft.ts';
import { withFacePainted, withFacesCleared } from '../../shared/level/edits/paint.ts';
import type { Ray } from '../../shared/math/ray.ts';
import type { Hit } from '../../shared/residency/pick.ts';
import { isSeen } from '../../shared/solids/solid.ts';
import { rayThrough } from '../../shared/view/camera.ts';
import { openLevel } from '../editor/open-level.ts';
import { palette } from '../editor/solid-edits.ts';
import { useToolSettings } from '../editor/tool-settings.ts';
import { editGesture, editOnce } from './editing.ts';
import { faceMarks } from './face-marks.ts';
import { solidUnder } from './hit-under.ts';
import { pixelsBetween, type Pixel } from './marks.ts';
import type { Gesture, Offer, Pointer, Tool } from './tool.ts';

/** A quick stroke is looked along this often, so that it skips no face that it crosses. */
const STROKE_PIXELS = 4;

/** With no face, the whole solid. */
interface Dab {
  readonly id: string;
  readonly slot: number;
  readonly face: string | undefined;
}

/** Triggers and colliders show no material, so the brush goes through them. */
const surfaceAlong = (ray: Ray): Hit | undefined => solidUnder(ray, isSeen);

/** The faces of a model that has not arrived are not known. */
const dabAt = ({ solid, slot, face }: Hit, whole: boolean): Dab => ({
  id: solid.id,
  slot,
  face: whole || (solid.source && !openLevel().world.shapeAt(slot)) ? undefined : face,
});

function nameOf(material: string): string {
  return palette().get(material)?.name || material;
}

export const paintTool: Tool = {
  offer(pointer) {
    const { view, shift } = pointer;
    const { material } = useToolSettings.getState();
    const hit = surfaceAlong(pointer.ray);
    if (pointer.control) return pickUpOffer(pointer, hit);
    const stroke: Pick<Offer, 'cursor' | 'drag'> = {
      cursor: 'crosshair',
      drag: (press) => strokeGesture(press, material),
    };
    if (hit?.solid.locked) return { ...stroke, cursor: 'not-allowed', hint: 'This solid is locked' };
    const what = shift ? 'the whole solid' : 'a face';
    const copies = hit?.solid.owner === undefined ? '' : ', in every copy of the prefab';
    const hint = `Click or drag to paint ${what} ${nameOf(material)}${copies}${shift ? '' : ' · Shift paints the whole solid'} · Ctrl-click picks up a material`;
    if (!hit) return { ...stroke, hint };
    const dab = dabAt(hit, shift);
    return {
      ...stroke,
      hint,
      outlined: hit.solid.id,
      marks: faceMarks(view, hit, dab.face),
      click: () => editOnce('Paint', (draft) => paint(draft, dab, material)),
    };
  },
};

function pickUpOffer({ view }: Pointer, hit: Hit | undefined): Offer {
  if (!hit) return { hint: 'Click a face to pick up its material' };
  const material = hit.solid.faces?.[hit.face]?.material ?? hit.solid.material;
  return {
    hint: `Click to pick up ${nameOf(material)}`,
    cursor: 'copy',
    marks: faceMarks(view, hit, hit.face),
    click: () => useToolSettings.setState({ material }),
  };
}

function strokeGesture(press: Pointer, material: string): Gesture {
  const dabs = new Map<string, Dab>();
  let last: Pixel = press;
  return editGesture({
    label: 'Paint',
    hint: `Painting ${press.shift ? 'solids' : 'faces'} ${nameOf(material)}`,
    read({ x, y, view }) {
      const steps = Math.ceil(pixelsBetween(last, { x, y }) / STROKE_PIXELS) || 1;
      for (let step = 0; step <= steps; step++) {
        const [atX, atY] = [last.x + ((x - last.x) * step) / steps, last.y + ((y - last.y) * step) / steps];
        const isInView = atX >= 0 && atX <= view.width && atY >= 0 && atY <= view.height;
        const hit = isInView ? surfaceAlong(rayThrough(view, atX, atY)) : undefined;
        const dab = hit && !hit.solid.locked && dabAt(hit, press.shift);
        if (dab) dabs.set(`${dab.slot} ${dab.face}`, dab);
      }
      last = { x, y };
      return dabs.size;
    },
    edit: (draft) => dabs.forEach((dab) => paint(draft, dab, material)),
  });
}

function paint(draft: Draft, { id, slot, face }: Dab, material: string): void {
  const solid = draft.get(id)!;
  // A face of a model may have a colour of its own, which only paint on that face covers.
  const coloured = (openLevel().world.shapeAt(slot)?.shape.faces ?? [])
    .filter(({ colour }) => colour !== undefined)
    .map(({ name }) => name);
  if (face === undefined) {
    const bare = { ...withFacesCleared(solid), material };
    draft.put(coloured.reduce((painted, name) => withFacePainted(painted, name, material), bare));
  } else {
    const follows = material === solid.material && !coloured.includes(face);
    draft.put(withFacePainted(solid, face, follows ? undefined : material));
  }
}
