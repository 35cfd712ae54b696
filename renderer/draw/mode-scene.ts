import {
  AdditiveBlending,
  DoubleSide,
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
import { glslColour, OVER_PICTURE, SHADING_OVER } from './glsl.ts';
import type { ListGeometry } from './list-geometry.ts';
import { OUTLINE_FRAGMENT_SHADER } from './outline-fragment.ts';
import { createPlanGrid } from './plan-grid.ts';
import { surfaceFragmentShader } from './surface-fragment.ts';
import { surfaceVertexShader } from './surface-vertex.ts';
import { terrainFragmentText } from './terrain/terrain-fragment.ts';
import type { ViewMode, ViewVariant } from './view-modes/view-mode.ts';

type DrawCall = Mesh<BufferGeometry, RawShaderMaterial> | LineSegments<BufferGeometry, RawShaderMaterial>;

interface SceneSources {
  readonly uniforms: Record<string, IUniform>;
  readonly surfaces: ListGeometry;
  readonly patches: ListGeometry;
  readonly veils: ListGeometry;
  readonly wires: ListGeometry;
  /** The same for terrain, which has placements of its own. */
  readonly ground: Readonly<Record<'surfaces' | 'patches' | 'wires', ListGeometry>>;
  readonly groundPlacements: IUniform;
  readonly shadesFromFormula: boolean;
}

/** Fractions of the distance to the eye by which patches and wires are lifted off the surface. */
const PATCH_LIFT = '0.0001';
const WIRE_LIFT = '0.002';
const PLAN_SHADOW = '#1c1f25';

/** The few draw calls of one view mode: the surfaces, then perhaps patches, wires, a backdrop and veils. */
export class ModeScene {
  readonly scene = new Scene();
  readonly #calls: DrawCall[] = [];
  readonly #sources: SceneSources;
  readonly #mode: ViewMode;
  readonly #groundRule: string | undefined;
  readonly #isOrthographic: boolean;

  constructor(sources: SceneSources, mode: ViewMode, variant: ViewVariant, isOrthographic: boolean) {
    const { colourRule } = variant;
    this.#groundRule = variant.groundRule;
    this.#sources = sources;
    this.#mode = mode;
    this.#isOrthographic = isOrthographic;
    if (isOrthographic && isDrawnAsPlan(mode)) {
      this.#addPlan(colourRule);
      return;
    }
    for (const lists of [sources, sources.ground]) {
      const patch = { PATCH: true, HAT_COLOURS: mode.patches === 'hats', LIFT: PATCH_LIFT };
      const isOverGround = lists === sources.ground && mode.finish === 'scenic';
      // Patches go first: they hide the surface under them, which then costs no shading.
      if (mode.patches && !isOverGround) this.#addList(lists.patches, colourRule, patch);
      this.#addList(lists.surfaces, colourRule, {});
      if (mode.patches && isOverGround)
        this.#addList(lists.patches, colourRule, { ...patch, OVER_GROUND: true }).setValues(SHADING_OVER);
      if (mode.wires) {
        const defines = { BARE: true, LIGHTING: '0.0', LIFT: WIRE_LIFT };
        this.#addList(lists.wires, `return ${glslColour(mode.wires)};`, defines);
      }
    }
    const { uniforms } = sources;
    if (isSmooth(mode)) this.#add(isOrthographic ? createPlanGrid(uniforms) : createBackdrop(uniforms, mode));
    this.#addList(sources.veils, colourRule, { LIFT: PATCH_LIFT });
  }

  /** A list with nothing in it costs no call, and its shader is not compiled until it is needed. */
  hideEmptyLists(): void {
    for (const call of this.#calls) call.visible = call.geometry.drawRange.count > 0;
  }

  dispose(): void {
    for (const { material } of this.#calls) material.dispose();
  }

  /** Dim surfaces, the grid over them, and over that the edges of every solid, hidden or not. */
  #addPlan(colourRule: string): void {
    const { surfaces, veils, ground, uniforms } = this.#sources;
    for (const list of [surfaces, ground.surfaces])
      this.#addList(list, `material = ${glslColour(PLAN_SHADOW)} + 0.2 * material; ${colourRule}`, {
        BARE: true,
        TINT: '0.15',
      });
    this.#add(createPlanGrid(uniforms));
    const outline = { fragmentShader: OUTLINE_FRAGMENT_SHADER, side: DoubleSide, ...OVER_PICTURE };
    for (const isHidden of [true, false]) {
      for (const list of [veils, surfaces, ground.surfaces])
        this.#addList(list, colourRule, { HIDDEN: isHidden }).setValues({ ...outline, depthTest: !isHidden });
    }
  }

  #addList(
    list: ListGeometry,
    colourRule: string,
    defines: Record<string, string | boolean>,
  ): RawShaderMaterial {
    const { finish } = this.#mode;
    const isAdditive = finish === 'additive';
    const isVeil = list === this.#sources.veils && !isAdditive;
    const { uniforms, wires, ground, groundPlacements } = this.#sources;
    const isTerrain = Object.values(ground).includes(list);
    const isGround = isTerrain && list !== ground.patches;
    const material = new RawShaderMaterial({
      glslVersion: GLSL3,
      vertexShader: surfaceVertexShader(colourRule),
      fragmentShader: surfaceFragmentShader(isGround ? terrainFragmentText(this.#groundRule) : ''),
      uniforms: { ...uniforms, items: list.items, ...(isTerrain && { placements: groundPlacements }) },
      defines: {
        BARE: !isSmooth(this.#mode),
        SCENIC: finish === 'scenic',
        LIT: this.#mode.isLit === true && !isVeil,
        BRICKS: this.#mode.showsProbes === true,
        LIGHTING: isAdditive ? '0.0' : '1.0',
        LIFT: '0.0',
        TINT: '0.55',
        ORTHOGRAPHIC: this.#isOrthographic,
        VEIL: isVeil,
        TERRAIN: isTerrain,
        FORMULA: finish === 'scenic' && this.#sources.shadesFromFormula,
        GROUND: isGround,
        GROUND_RULE: isGround && this.#groundRule !== undefined,
        ...defines,
      },
      blending: isAdditive ? AdditiveBlending : NoBlending,
      ...(isVeil && OVER_PICTURE),
      depthWrite: !isVeil,
      depthTest: !isAdditive,
    });
    this.#add(new (list === wires || list === ground.wires ? LineSegments : Mesh)(list.geometry, material));
    return material;
  }

  #add(call: DrawCall): void {
    call.frustumCulled = false;
    call.renderOrder = this.#calls.push(call);
    this.scene.add(call);
  }
}

/** In an orthographic view, daylight gives way to a drawing that shows the inside of a building. */
export const isDrawnAsPlan = ({ finish }: ViewMode): boolean => finish === 'scenic';

/** Whether a mode has a backdrop, edges and multisampling. */
export const isSmooth = ({ finish }: ViewMode): boolean => finish === 'scenic' || finish === 'diagram';
