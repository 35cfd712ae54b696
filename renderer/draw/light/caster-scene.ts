import { Camera, DoubleSide, GLSL3, Mesh, RawShaderMaterial, type IUniform, type WebGLRenderer } from 'three';
import type { World } from '../../../shared/residency/world.ts';
import { NEAREST_METRES } from '../../../shared/view/camera.ts';
import { CasterView, type CasterSight } from '../../../shared/view/casters.ts';
import { ListGeometry } from '../list-geometry.ts';
import { SceneUniforms } from '../scene-uniforms.ts';
import { surfaceVertexShader } from '../surface-vertex.ts';
import type { WorldTables } from '../world-tables.ts';

const FRAGMENT_SHADER = 'out lowp vec4 pixel; void main() { pixel = vec4(0.0); }';

interface CasterCall {
  readonly name: 'surfaces' | 'ground';
  readonly list: ListGeometry;
  readonly mesh: Mesh<ListGeometry['geometry'], RawShaderMaterial>;
}

/** Draws the depth of a world as a light sees it, with the one vertex shader. */
export class CasterScene {
  readonly #camera = new Camera();
  readonly #uniforms = new SceneUniforms();
  readonly #calls: readonly CasterCall[];
  #view: CasterView | undefined;

  constructor({ placements, groundPlacements, vertices }: WorldTables) {
    this.#calls = [
      this.#callFor('surfaces', { placements, vertices }),
      this.#callFor('ground', { placements: groundPlacements, vertices }),
    ];
  }

  /** `depth` is from the near plane to the far one, for an orthographic sight. */
  draw(renderer: WebGLRenderer, world: World, sight: CasterSight, depth?: number): void {
    const view = (this.#view ??= new CasterView());
    view.update(world, sight);
    if (depth === undefined) this.#uniforms.setViewpoint(sight.viewpoint, NEAREST_METRES);
    else this.#uniforms.setParallel(sight.viewpoint, depth);
    for (const { name, list, mesh } of this.#calls) {
      if (view[name].indexCount === 0) continue;
      list.follow(view[name], (texture) => renderer.initTexture(texture));
      renderer.render(mesh, this.#camera);
    }
  }

  /** It can draw another world afterwards. */
  release(): void {
    for (const { list } of this.#calls) list.dispose();
    this.#view = undefined;
  }

  dispose(): void {
    this.release();
    for (const { mesh } of this.#calls) mesh.material.dispose();
  }

  #callFor(name: CasterCall['name'], tables: Record<string, IUniform>): CasterCall {
    const list = new ListGeometry();
    const material = new RawShaderMaterial({
      glslVersion: GLSL3,
      vertexShader: surfaceVertexShader('return material;'),
      fragmentShader: FRAGMENT_SHADER,
      uniforms: { ...Object.fromEntries(Object.entries(this.#uniforms)), ...tables, items: list.items },
      defines: {
        CASTER: true,
        TERRAIN: name === 'ground',
        BARE: true,
        LIGHTING: '0.0',
        LIFT: '0.0',
        TINT: '0.0',
      },
      side: DoubleSide,
      colorWrite: false,
    });
    return { name, list, mesh: Object.assign(new Mesh(list.geometry, material), { frustumCulled: false }) };
  }
}
