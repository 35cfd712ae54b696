import { AdditiveBlending, GLSL3, Mesh, NoBlending, RawShaderMaterial, Scene, type IUniform } from 'three';
import { createBackdrop } from './backdrop.ts';
import { glslColour } from './glsl.ts';
import type { ListGeometry } from './list-geometry.ts';
import { SURFACE_FRAGMENT_SHADER } from './surface-fragment.ts';
import { surfaceVertexShader } from './surface-vertex.ts';
import type { ViewMode, ViewVariant } from './view-modes/view-mode.ts';

export interface SceneSources {
  readonly uniforms: Record<string, IUniform>;
  readonly surfaces: ListGeometry;
  readonly patches: ListGeometry;
}

/** Fractions of the distance to the eye by which patches and wires are lifted off the surface. */
const PATCH_LIFT = '0.0001';
const WIRE_LIFT = '0.002';

/** The few draw calls of one view mode: the surfaces, then perhaps patches, wires and a backdrop. */
export class ModeScene {
  readonly scene = new Scene();
  readonly #lists = new Map<Mesh, ListGeometry>();
  readonly #materials: RawShaderMaterial[] = [];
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
      this.#addList(sources.surfaces, `return ${glslColour(mode.wires)};`, defines).wireframe = true;
    }
    if (isSmooth(mode)) this.#add(createBackdrop(sources.uniforms, mode.finish === 'scenic'));
  }

  /** A list with nothing in it costs no call, and its shader is not compiled until it is needed. */
  hideEmptyLists(): void {
    this.#lists.forEach(({ geometry }, mesh) => (mesh.visible = geometry.drawRange.count > 0));
  }

  dispose(): void {
    for (const material of this.#materials) material.dispose();
  }

  #addList(
    list: ListGeometry,
    colourRule: string,
    defines: Record<string, string | boolean>,
  ): RawShaderMaterial {
    const { finish } = this.#mode;
    const isAdditive = finish === 'additive';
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
        ...defines,
      },
      blending: isAdditive ? AdditiveBlending : NoBlending,
      depthTest: !isAdditive,
    });
    const mesh = new Mesh(list.geometry, material);
    this.#lists.set(mesh, list);
    this.#add(mesh);
    return material;
  }

  #add(mesh: Mesh<Mesh['geometry'], RawShaderMaterial>): void {
    mesh.frustumCulled = false;
    mesh.renderOrder = this.#materials.push(mesh.material);
    this.scene.add(mesh);
  }
}

/** Whether a mode has a backdrop, edges and multisampling. */
export const isSmooth = ({ finish }: ViewMode): boolean => finish === 'scenic' || finish === 'diagram';
