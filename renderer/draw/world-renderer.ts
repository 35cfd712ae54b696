import { Camera, type DataTexture, type WebGLRenderer } from 'three';
import type { Viewpoint } from '../../shared/view/camera.ts';
import { nearPlaneFor, type WorldView } from '../../shared/view/world-view.ts';
import { ListGeometry } from './list-geometry.ts';
import { isSmooth, ModeScene } from './mode-scene.ts';
import { Multisampler } from './multisampler.ts';
import { SceneUniforms } from './scene-uniforms.ts';
import { TableTexture } from './table-texture.ts';
import type { ViewMode, ViewVariant } from './view-modes/view-mode.ts';

export interface Picture {
  /** Where the eye is. Under Freeze View, this is not where the view's lists were made from. */
  readonly viewpoint: Viewpoint;
  readonly mode: ViewMode;
  readonly variant: ViewVariant;
  readonly hoveredSlot: number | undefined;
  readonly gridMetres: number;
  /** Drawing-buffer pixels to a CSS pixel. */
  readonly pixelRatio: number;
}

const PLAIN_BACKGROUND = 0x2b2f36;

/** The one draw path: mirrors a view's tables on the GPU and draws its lists. */
export class WorldRenderer {
  readonly #renderer: WebGLRenderer;
  /** The shaders do their own projection, but three asks for a camera. */
  readonly #camera = new Camera();
  readonly #uniforms = new SceneUniforms();
  readonly #placements = new TableTexture();
  readonly #vertices = new TableTexture();
  readonly #surfaces = new ListGeometry();
  readonly #patches = new ListGeometry();
  readonly #veils = new ListGeometry();
  readonly #wires = new ListGeometry(this.#surfaces);
  readonly #multisampler = new Multisampler();
  readonly #scenes = new Map<ViewVariant, ModeScene>();

  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
  }

  /** Draws the lists of the view's last update over the whole canvas. */
  draw(view: WorldView, picture: Picture): void {
    const renderer = this.#renderer;
    const { mode } = picture;
    const upload = (texture: DataTexture): void => renderer.initTexture(texture);
    this.#placements.follow(view.world.placements.table, upload);
    this.#vertices.follow(view.world.pool.table, upload);
    this.#surfaces.follow(view.surfaces, upload);
    this.#patches.follow(view.patches, upload);
    this.#veils.follow(view.veils, upload);
    if (mode.wires) this.#wires.follow(view.surfaces, upload);
    else this.#wires.dispose();
    this.#setUniforms(view, picture);

    const modeScene = this.#sceneFor(picture);
    modeScene.hideEmptyLists();
    const drawScene = (): void => {
      renderer.setClearColor(mode.finish === 'bare' ? PLAIN_BACKGROUND : 0, 1);
      renderer.clear();
      renderer.render(modeScene.scene, this.#camera);
    };
    if (isSmooth(mode)) {
      this.#multisampler.draw(renderer, this.#camera, drawScene);
    } else {
      this.#multisampler.dispose();
      drawScene();
    }
  }

  /** Frees the GPU's copy of the world. The next draw copies its own world afresh. */
  release(): void {
    for (const mirror of [
      this.#placements,
      this.#vertices,
      this.#surfaces,
      this.#patches,
      this.#veils,
      this.#wires,
    ])
      mirror.dispose();
  }

  dispose(): void {
    this.release();
    this.#multisampler.dispose();
    for (const scene of this.#scenes.values()) scene.dispose();
  }

  #setUniforms(
    { world, result }: WorldView,
    { viewpoint, hoveredSlot, gridMetres, pixelRatio }: Picture,
  ): void {
    const uniforms = this.#uniforms;
    uniforms.setViewpoint(viewpoint, nearPlaneFor(world, viewpoint));
    if (result) uniforms.setPatchReach(viewpoint.eye, result.viewpoint.eye, result.patchReach);
    uniforms.hoveredSlot.value = hoveredSlot ?? -1;
    uniforms.gridMetres.value = gridMetres;
    uniforms.pixelRatio.value = Math.max(pixelRatio, 1);
  }

  #sceneFor({ mode, variant }: Picture): ModeScene {
    let scene = this.#scenes.get(variant);
    if (!scene) {
      const uniforms = {
        ...Object.fromEntries(Object.entries(this.#uniforms)),
        placements: this.#placements,
        vertices: this.#vertices,
      };
      scene = new ModeScene(
        {
          uniforms,
          surfaces: this.#surfaces,
          patches: this.#patches,
          veils: this.#veils,
          wires: this.#wires,
        },
        mode,
        variant,
      );
      this.#scenes.set(variant, scene);
    }
    return scene;
  }
}
