import { selectedUnder, selectionOffer, selectOffer } from './offers.ts';
import type { Tool } from './tool.ts';

export const selectTool: Tool = {
  offer(pointer) {
    const held = selectedUnder(pointer);
    return held ? selectionOffer(pointer, held) : selectOffer(pointer);
  },
};
