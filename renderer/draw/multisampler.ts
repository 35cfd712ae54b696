import {
  GLSL3,
  Mesh,
  RawShaderMaterial,
  Vector2,
  WebGLRenderTarget,
  type Camera,
  type WebGLRenderer,
} from 'three';
import { bareGeometry } from './list-geometry.ts';

const VERTEX_SHADER = /* glsl */ `
void main() {
  gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}
`;

const FRAGMENT_SHADER = /* glsl */ `
precision highp float;
uniform sampler2D picture;
uniform vec2 corner;
out vec4 pixel;

void main() {
  pixel = texelFetch(picture, ivec2(gl_FragCoord.xy - corner), 0);
}
`;

/** A canvas fixes its multisampling for life, and the plain view must have none, so the others draw through this. */
export class Multisampler {
  readonly #target = new WebGLRenderTarget(1, 1, { samples: 4, resolveDepthBuffer: false });
  readonly #corner = new Vector2();
  readonly #copy = new Mesh(
    bareGeometry(3),
    new RawShaderMaterial({
      glslVersion: GLSL3,
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      uniforms: { picture: { value: this.#target.texture }, corner: { value: this.#corner } },
      depthTest: false,
    }),
  );

  constructor() {
    this.#copy.frustumCulled = false;
  }

  draw(renderer: WebGLRenderer, width: number, height: number, drawPicture: () => void): void {
    this.#target.setSize(width, height);
    renderer.setRenderTarget(this.#target);
    drawPicture();
    renderer.setRenderTarget(null);
  }

  /** Copies the last picture to the canvas, at these pixels from its bottom left corner. */
  show(renderer: WebGLRenderer, camera: Camera, left: number, bottom: number): void {
    this.#corner.set(left, bottom);
    renderer.render(this.#copy, camera);
  }

  /** Frees the buffers. They are made again when next needed. */
  dispose(): void {
    this.#target.dispose();
  }
}
