import {
  BufferAttribute,
  BufferGeometry,
  GLSL3,
  Mesh,
  RawShaderMaterial,
  Scene,
  Sphere,
  Vector3,
  type IUniform,
} from 'three';
import { PICTURE_FLOATS, type WalkPicture } from '../../shared/checks/walk/walk-picture.ts';
import { subtract } from '../../shared/math/vector.ts';
import type { Viewpoint } from '../../shared/view/camera.ts';
import { glslColour, OVER_PICTURE } from './glsl.ts';

export const REACHED_COLOUR = '#3fb6e8';
export const UNREACHED_COLOUR = '#f0683c';

const VERTEX_SHADER = /* glsl */ `
uniform mat4 clipFromEye;
uniform vec3 originFromEye;
in vec4 position;
out vec3 colour;

void main() {
  colour = mix(${glslColour(UNREACHED_COLOUR)}, ${glslColour(REACHED_COLOUR)}, position.w);
  vec3 point = position.xyz + originFromEye;
  // Lifted by more with distance, as depth grows coarser.
  point.y += 0.005 + 0.0005 * length(point);
  gl_Position = clipFromEye * vec4(point, 1.0);
}
`;

const FRAGMENT_SHADER = /* glsl */ `
precision highp float;
in vec3 colour;
out vec4 pixel;

void main() {
  pixel = vec4(colour, 0.75);
}
`;

/** The navigation mesh, laid over the ground that it was made from. */
export class WalkScene {
  readonly scene = new Scene();
  readonly #mesh: Mesh<BufferGeometry, RawShaderMaterial>;
  #picture: WalkPicture | undefined;

  constructor(clipFromEye: IUniform) {
    const material = new RawShaderMaterial({
      glslVersion: GLSL3,
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      uniforms: { clipFromEye, originFromEye: { value: new Vector3() } },
      ...OVER_PICTURE,
      depthWrite: false,
    });
    this.#mesh = Object.assign(new Mesh(new BufferGeometry(), material), { frustumCulled: false });
    this.scene.add(this.#mesh);
  }

  /** Returns whether the picture is another than before. */
  follow(picture: WalkPicture | undefined, { eye, orthographic }: Viewpoint): boolean {
    const isNew = picture !== this.#picture;
    if (isNew) {
      this.dispose();
      this.#picture = picture;
      if (picture)
        this.#mesh.geometry.setAttribute('position', new BufferAttribute(picture.corners, PICTURE_FLOATS));
    }
    if (picture)
      this.#mesh.material.uniforms.originFromEye.value.set(
        ...subtract(picture.origin, orthographic?.origin ?? eye),
      );
    return isNew;
  }

  /** It can follow another picture afterwards. */
  dispose(): void {
    this.#mesh.geometry.dispose();
    this.#mesh.material.dispose();
    // With a sphere of its own, three does not go through the corners to find one.
    this.#mesh.geometry = Object.assign(new BufferGeometry(), { boundingSphere: new Sphere() });
    this.#picture = undefined;
  }
}
