import { Camera, DoubleSide, GLSL3, Mesh, RawShaderMaterial, type WebGLRenderer } from 'three';
import type { World } from '../../../shared/residency/world.ts';
import { NEAREST_METRES } from '../../../shared/view/camera.ts';
import { listCasters, type CasterSight } from '../../../shared/view/casters.ts';
import { DrawList } from '../../../shared/view/draw-list.ts';
import { ListGeometry } from '../list-geometry.ts';
import { SceneUniforms } from '../scene-uniforms.ts';
import { surfaceVertexShader } from '../surface-vertex.ts';
import type { WorldTables } from '../world-tables.ts';

const FRAGMENT_SHADER = 'out lowp vec4 pixel; void main() { pixel = vec4(0.0); }';

/** Draws the depth of a world as a light sees it, with the one vertex shader. */
export class CasterScene {
  readonly #camera = new Camera();
  readonly #uniforms = new SceneUniforms();
  readonly #geometry = new ListGeometry();
  readonly #mesh: Mesh<ListGeometry['geometry'], RawShaderMaterial>;
  #list: DrawList | undefined;

  constructor({ placements, vertices }: WorldTables) {
    const material = new RawShaderMaterial({
      glslVersion: GLSL3,
      vertexShader: surfaceVertexShader('return material;'),
      fragmentShader: FRAGMENT_SHADER,
      uniforms: {
        ...Object.fromEntries(Object.entries(this.#uniforms)),
        placements,
        vertices,
        items: this.#geometry.items,
      },
      defines: { CASTER: true, BARE: true, LIGHTING: '0.0', LIFT: '0.0', TINT: '0.0' },
      side: DoubleSide,
      colorWrite: false,
    });
    this.#mesh = Object.assign(new Mesh(this.#geometry.geometry, material), { frustumCulled: false });
  }

  /** `depth` is from the near plane to the far one, for an orthographic sight. */
  draw(renderer: WebGLRenderer, world: World, sight: CasterSight, depth?: number): void {
    const list = (this.#list ??= new DrawList());
    listCasters(list, world, sight);
    if (list.indexCount === 0) return;
    this.#geometry.follow(list, (texture) => renderer.initTexture(texture));
    if (depth === undefined) this.#uniforms.setViewpoint(sight.viewpoint, NEAREST_METRES);
    else this.#uniforms.setParallel(sight.viewpoint, depth);
    renderer.render(this.#mesh, this.#camera);
  }

  /** It can draw another world afterwards. */
  release(): void {
    this.#geometry.dispose();
    this.#list = undefined;
  }

  dispose(): void {
    this.release();
    this.#mesh.material.dispose();
  }
}
