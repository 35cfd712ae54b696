import { Camera, Color, type DataTexture, type WebGLRenderer } from 'three';
import type { WalkPicture } from '../../shared/checks/walk/walk-picture.ts';
import type { BrickField } from '../../shared/lighting/brick-field.ts';
import type { Viewpoint } from '../../shared/view/camera.ts';
import type { DrawList } from '../../shared/view/draw-list.ts';
import { nearPlaneFor, type WorldView } from '../../shared/view/world-view.ts';
import { BodyScene, type PlacedBody } from './body-scene.ts';
import { ImageScene, type PlacedImage } from './image-scene.ts';
import { DirectLight } from './light/direct-light.ts';
import { FieldTables } from './light/field-tables.ts';
import { ProbeScene } from './light/probe-scene.ts';
import { ListGeometry } from './list-geometry.ts';
import { isSmooth, ModeScene } from './mode-scene.ts';
import { Multisampler } from './multisampler.ts';
import { SceneUniforms } from './scene-uniforms.ts';
import type { ViewMode, ViewVariant } from './view-modes/view-mode.ts';
import { WalkScene } from './walk-scene.ts';
import type { WorldTables } from './world-tables.ts';

export interface Picture {
  /** Where the eye is. Under Freeze View, this is not where the view's lists were made from. */
  readonly viewpoint: Viewpoint;
  /** Its place on the canvas, in pixels from the bottom left corner. */
  readonly left: number;
  readonly bottom: number;
  readonly mode: ViewMode;
  readonly variant: ViewVariant;
  readonly images: readonly PlacedImage[];
  readonly body: PlacedBody | undefined;
  readonly walk: WalkPicture | undefined;
  readonly field: BrickField | undefined;
  readonly hoveredSlot: number | undefined;
  readonly gridMetres: number;
  /** Of the Lit view, in stops. */
  readonly exposure: number;
  /** Near terrain takes each pixel's normal from the formula, and not from its baked tile. */
  readonly terrainFromFormula: boolean;
  /** Drawing-buffer pixels to a CSS pixel. */
  readonly pixelRatio: number;
}

const PLAIN_BACKGROUND = 0x2b2f36;
/** Linear, as three clears a render target, which the shaders fill with sRGB. */
const PLAN_BACKGROUND = new Color(0.075, 0.083, 0.1);

function groundGeometries(): Record<'surfaces' | 'patches' | 'wires', ListGeometry> {
  const surfaces = new ListGeometry();
  return { surfaces, patches: new ListGeometry(), wires: new ListGeometry(surfaces) };
}

/** The one draw path: mirrors a view's lists on the GPU and draws them. Each pane has one. */
export class WorldRenderer {
  readonly #renderer: WebGLRenderer;
  /** The shaders do their own projection, but three asks for a camera. */
  readonly #camera = new Camera();
  readonly #uniforms = new SceneUniforms();
  readonly #light: DirectLight;
  readonly #field = new FieldTables();
  readonly #probes: ProbeScene;
  readonly #tables: WorldTables;
  readonly #surfaces = new ListGeometry();
  readonly #patches = new ListGeometry();
  readonly #veils = new ListGeometry();
  readonly #wires = new ListGeometry(this.#surfaces);
  readonly #ground = groundGeometries();
  readonly #images = new ImageScene(this.#uniforms.clipFromEye);
  readonly #body = new BodyScene(this.#uniforms.clipFromEye);
  readonly #walk = new WalkScene(this.#uniforms.clipFromEye);
  readonly #multisampler = new Multisampler();
  readonly #scenes = new Map<ViewVariant, ModeScene>();
  /** What the multisampler's picture is of. */
  #shown = '';
  #scenesUseFormula = false;

  constructor(renderer: WebGLRenderer, tables: WorldTables) {
    this.#renderer = renderer;
    this.#tables = tables;
    this.#light = new DirectLight(tables);
    const { clipFromEye, pixelRatio } = this.#uniforms;
    this.#probes = new ProbeScene({
      clipFromEye,
      pixelRatio,
      ...this.#light.uniforms,
      ...this.#field.uniforms,
    });
  }

  /** Draws the lists of the view's last update. A pane that has not changed shows its last picture again. */
  draw(view: WorldView, picture: Picture): void {
    const renderer = this.#renderer;
    const { mode, left, bottom } = picture;
    const { width, height, orthographic } = picture.viewpoint;
    const upload = (texture: DataTexture): void => renderer.initTexture(texture);
    this.#tables.follow(view.world, upload, renderer);
    this.#surfaces.follow(view.surfaces, upload);
    this.#patches.follow(view.patches, upload);
    this.#veils.follow(view.veils, upload);
    if (mode.wires) this.#wires.follow(view.surfaces, upload);
    else this.#wires.dispose();
    const hasGround = view.ground.indexCount > 0;
    const follow = (geometry: ListGeometry, list: DrawList | false): void =>
      list ? geometry.follow(list, upload) : geometry.dispose();
    follow(this.#ground.surfaces, hasGround && view.ground);
    follow(this.#ground.patches, hasGround && view.groundPatches);
    follow(this.#ground.wires, hasGround && mode.wires !== undefined && view.ground);
    this.#setUniforms(view, picture);
    this.#light.follow(renderer, view.world, picture);
    this.#field.follow(picture.field, picture.viewpoint.eye, upload);
    if (picture.field) this.#probes.follow(picture.field);
    if (picture.body) this.#body.follow(picture.body, picture.viewpoint.eye);
    this.#images.follow(picture.images, picture.viewpoint);
    if (this.#walk.follow(picture.walk, picture.viewpoint)) this.#shown = '';

    const modeScene = this.#sceneFor(picture);
    modeScene.hideEmptyLists();
    const background = orthographic && isSmooth(mode) ? PLAN_BACKGROUND : 0;
    const isAlone = width === renderer.domElement.width && height === renderer.domElement.height;
    renderer.setViewport(left, bottom, width, height);
    renderer.setScissor(left, bottom, width, height);
    renderer.setScissorTest(!isAlone);
    const drawScene = (): void => {
      renderer.setClearColor(mode.finish === 'bare' ? PLAIN_BACKGROUND : background, 1);
      renderer.clear();
      renderer.render(modeScene.scene, this.#camera);
      if (picture.body) renderer.render(this.#body.scene, this.#camera);
      if (picture.field && mode.showsProbes) renderer.render(this.#probes.scene, this.#camera);
      if (picture.walk) renderer.render(this.#walk.scene, this.#camera);
      if (picture.images.length > 0) renderer.render(this.#images.scene, this.#camera);
    };
    if (isSmooth(mode)) {
      const shown = isAlone
        ? ''
        : JSON.stringify([
            view.world.revision,
            view.surfaces.revision,
            { ...picture, walk: 0, field: picture.field?.revision },
          ]);
      if (isAlone || shown !== this.#shown) this.#multisampler.draw(renderer, width, height, drawScene);
      this.#shown = shown;
      this.#multisampler.show(renderer, this.#camera, left, bottom);
    } else {
      this.#shown = '';
      this.#multisampler.dispose();
      drawScene();
    }
  }

  /** Frees the GPU's copy of the view, and its picture. The next draw copies its own view afresh. */
  release(): void {
    for (const mirror of [
      this.#surfaces,
      this.#patches,
      this.#veils,
      this.#wires,
      ...Object.values(this.#ground),
      this.#images,
      this.#walk,
      this.#field,
      this.#multisampler,
    ])
      mirror.dispose();
    this.#light.release();
    this.#shown = '';
  }

  dispose(): void {
    this.release();
    this.#body.dispose();
    this.#light.dispose();
    this.#probes.dispose();
    for (const scene of this.#scenes.values()) scene.dispose();
  }

  #setUniforms(
    { world, result }: WorldView,
    { viewpoint, hoveredSlot, gridMetres, pixelRatio }: Picture,
  ): void {
    const uniforms = this.#uniforms;
    uniforms.gridMetres.value = gridMetres;
    if (viewpoint.orthographic) {
      const { origin, pixelsPerMetre } = viewpoint.orthographic;
      uniforms.setOrthographic(viewpoint, world.bounds);
      uniforms.setPlanGrid(origin, gridMetres, pixelRatio / pixelsPerMetre);
    } else {
      uniforms.setViewpoint(viewpoint, nearPlaneFor(world, viewpoint));
      const shown = world.terrains.all.filter(({ slot }) => world.shows(slot));
      uniforms.setLandscape(shown.reduce((most, { solid }) => Math.max(most, ...solid.size), 0));
      if (result) uniforms.setPatchReach(viewpoint.eye, result.viewpoint.eye, result.patchReach);
    }
    uniforms.hoveredSlot.value = hoveredSlot ?? -1;
    uniforms.pixelRatio.value = Math.max(pixelRatio, 1);
  }

  /** One renderer's viewpoints are all of one sort. */
  #sceneFor({ mode, variant, viewpoint, terrainFromFormula }: Picture): ModeScene {
    if (terrainFromFormula !== this.#scenesUseFormula) {
      for (const scene of this.#scenes.values()) scene.dispose();
      this.#scenes.clear();
      this.#scenesUseFormula = terrainFromFormula;
    }
    let scene = this.#scenes.get(variant);
    if (!scene) {
      const uniforms = {
        ...Object.fromEntries(Object.entries(this.#uniforms)),
        ...this.#light.uniforms,
        ...this.#field.uniforms,
        placements: this.#tables.placements,
        vertices: this.#tables.vertices,
      };
      scene = new ModeScene(
        {
          uniforms,
          surfaces: this.#surfaces,
          patches: this.#patches,
          veils: this.#veils,
          wires: this.#wires,
          ground: this.#ground,
          shadesFromFormula: terrainFromFormula,
          groundPlacements: this.#tables.groundPlacements,
        },
        mode,
        variant,
        viewpoint.orthographic !== undefined,
      );
      this.#scenes.set(variant, scene);
    }
    return scene;
  }
}
