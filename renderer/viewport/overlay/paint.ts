import type { Pane } from '../../editor/panes.ts';
import type { Figure, Mark } from '../../tools/marks.ts';
import './marks.css';

const SVG = 'http://www.w3.org/2000/svg';

/** Each pane's marks go in an `svg` of its own, which places and clips them. */
export function paintPanes(
  overlay: SVGElement,
  panes: readonly Pane[],
  marksOf: (pane: Pane) => readonly Mark[],
): void {
  while (overlay.children.length > panes.length) overlay.lastElementChild!.remove();
  panes.forEach((pane, at) => {
    const layer = childAt(overlay, at, 'svg');
    const { facing, left: x, top: y, width, height } = pane;
    for (const [name, value] of Object.entries({ 'data-pane': facing, x, y, width, height }))
      set(layer, name, String(value));
    paint(layer, marksOf(pane));
  });
}

/** Makes the children of `layer` show the marks. What has not changed is not touched, so it is not drawn again. */
function paint(layer: Element, marks: readonly Mark[]): void {
  while (layer.children.length > marks.length) layer.lastElementChild!.remove();
  marks.forEach((mark, at) => {
    const element = childAt(layer, at, 'paths' in mark ? 'path' : 'text');
    set(element, 'class', `mark-${mark.style} tone-${mark.tone}`);
    if ('paths' in mark) return set(element, 'd', pathData(mark));
    set(element, 'x', mark.at.x.toFixed(0));
    set(element, 'y', mark.at.y.toFixed(0));
    if (element.textContent !== mark.text) element.textContent = mark.text;
  });
}

function childAt(layer: Element, at: number, tag: string): Element {
  const old = layer.children.item(at);
  if (old?.tagName === tag) return old;
  const element = document.createElementNS(SVG, tag);
  if (old) old.replaceWith(element);
  else layer.append(element);
  return element;
}

function set(element: Element, name: string, value: string): void {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

const pathData = ({ paths }: Figure): string =>
  paths
    .map(
      (path) =>
        `M${path.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}${path.length > 2 ? 'Z' : ''}`,
    )
    .join('');
