import { clipTool } from './clip/clip-tool.ts';
import { drawTool } from './draw-tool.ts';
import { markerTool } from './markers/marker-tool.ts';
import { measureTool } from './measure-tool.ts';
import { moveTool } from './move-tool.ts';
import { openingTool } from './openings/opening-tool.ts';
import { paintTool } from './paint-tool.ts';
import { reshapeTool } from './reshape/reshape-tool.ts';
import { resizeTool } from './resize-tool.ts';
import { rotateTool } from './rotate-tool.ts';
import { selectTool } from './select-tool.ts';
import type { Tool } from './tool.ts';

/** By the id in the tool settings. */
export const TOOLS: Readonly<Record<string, Tool>> = {
  select: selectTool,
  draw: drawTool,
  move: moveTool,
  rotate: rotateTool,
  resize: resizeTool,
  reshape: reshapeTool,
  clip: clipTool,
  paint: paintTool,
  measure: measureTool,
  marker: markerTool,
  door: openingTool('door'),
  window: openingTool('window'),
};
