import {
  AdditiveBlending,
  CustomBlending,
  GLSL3,
  LineSegments,
  Mesh,
  NoBlending,
  RawShaderMaterial,
  Scene,
  type BufferGeometry,
  type IUniform,
} from 'three';
import { createBackdrop } from './backdrop.ts';
import { glslColour } from './glsl.ts';
import type { ListGeometry } from './list-geometry.ts';
import { SURFACE_FRAGMENT_SHADER } from './surface-fragment.ts';
import { surfaceVertexShader } from './surface-vertex.ts';
import type { ViewMode, ViewVariant } from './view-modes/view-mode.ts';

type DrawCall = Mesh<BufferGeometry, RawShaderMaterial> | LineSegments<BufferGeometry, RawShaderMaterial>;

interface SceneSources {
  readonly uniforms: Record<string, IUniform>;
  readonly surfaces: ListGeometry;
  readonly patches: ListGeometry;
  readonly veils: ListGeometry;
  readonly wires: ListGeometry;
}

/** Fractions of the distance to the eye by which patches and wires are lifted off the surface. */
const PATCH_LIFT = '0.0001';
const WIRE_LIFT = '0.002';

/** The few draw calls of one view mode: the surfaces, then perhaps patches, wires, a backdrop and veils. */
export class ModeScene {
  readonly scene = new Scene();
  readonly #calls: DrawCall[] = [];
  readonly #sources: SceneSources;
  readonly #mode: ViewMode;

  constructor(sources: SceneSources, mode: ViewMode, { colourRule }: ViewVariant) {
    this.#sources = sources;
    this.#mode = mode;
    // Patches go first: they hide the surface under them, which then costs no shading.
    if (mode.patches) {
      this.#addList(sources.patches, colourRule, {
        PATCH: true,
        HAT_COLOURS: mode.patches === 'hats',
        LIFT: PATCH_LIFT,
      });
    }
    this.#addList(sources.surfaces, colourRule, {});
    if (mode.wires) {
      const defines = { BARE: true, LIGHTING: '0.0', LIFT: WIRE_LIFT };
      this.#addList(sources.wires, `return ${glslColour(mode.wires)};`, defines);
    }
    if (isSmooth(mode)) this.#add(createBackdrop(sources.uniforms, mode.finish === 'scenic'));
    this.#addList(sources.veils, colourRule, { LIFT: PATCH_LIFT });
  }

  /** A list with nothing in it costs no call, and its shader is not compiled until it is needed. */
  hideEmptyLists(): void {
    for (const call of this.#calls) call.visible = call.geometry.drawRange.count > 0;
  }

  dispose(): void {
    for (const { material } of this.#calls) material.dispose();
  }

  #addList(list: ListGeometry, colourRule: string, defines: Record<string, string | boolean>): void {
    const { finish } = this.#mode;
    const isAdditive = finish === 'additive';
    const isVeil = list === this.#sources.veils && !isAdditive;
    const material = new RawShaderMaterial({
      glslVersion: GLSL3,
      vertexShader: surfaceVertexShader(colourRule),
      fragmentShader: SURFACE_FRAGMENT_SHADER,
      uniforms: { ...this.#sources.uniforms, items: list.items },
      defines: {
        BARE: !isSmooth(this.#mode),
        SCENIC: finish === 'scenic',
        LIGHTING: isAdditive ? '0.0' : '1.0',
        LIFT: '0.0',
        VEIL: isVeil,
        ...defines,
      },
      blending: isAdditive ? AdditiveBlending : isVeil ? CustomBlending : NoBlending,
      depthWrite: !isVeil,
      depthTest: !isAdditive,
    });
    this.#add(new (list === this.#sources.wires ? LineSegments : Mesh)(list.geometry, material));
  }

  #add(call: DrawCall): void {
    call.frustumCulled = false;
    call.renderOrder = this.#calls.push(call);
    this.scene.add(call);
  }
}

/** Whether a mode has a backdrop, edges and multisampling. */
export const isSmooth = ({ finish }: ViewMode): boolean => finish === 'scenic' || finish === 'diagram';
