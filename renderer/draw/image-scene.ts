import {
  DoubleSide,
  GLSL3,
  LinearMipmapLinearFilter,
  Matrix3,
  Mesh,
  RawShaderMaterial,
  Scene,
  Texture,
  type BufferGeometry,
  type IUniform,
} from 'three';
import { basisFromRotation } from '../../shared/math/rotation.ts';
import { scale, subtract } from '../../shared/math/vector.ts';
import type { ImageMarker } from '../../shared/solids/marker.ts';
import type { Viewpoint } from '../../shared/view/camera.ts';
import { OVER_PICTURE } from './glsl.ts';
import { bareGeometry } from './list-geometry.ts';

export interface PlacedImage {
  readonly marker: ImageMarker;
  readonly bitmap?: ImageBitmap;
}

const VERTEX_SHADER = /* glsl */ `
uniform mat4 clipFromEye;
/** Its half axes across and down, and its centre from the eye. */
uniform mat3 eyeFromImage;
out vec2 texel;

void main() {
  texel = vec2((0x32 >> gl_VertexID) & 1, (0x2c >> gl_VertexID) & 1);
  vec3 point = eyeFromImage * vec3(2.0 * texel - 1.0, 1.0);
#ifdef ORTHOGRAPHIC
  gl_Position = vec4((clipFromEye * vec4(point, 1.0)).xy, 0.0, 1.0);
#else
  // Slid toward the eye, it shows on a floor that it lies in.
  gl_Position = clipFromEye * vec4(0.9995 * point, 1.0);
#endif
}
`;

const FRAGMENT_SHADER = /* glsl */ `
precision highp float;
uniform sampler2D image;
uniform float opacity;
in vec2 texel;
out vec4 pixel;

void main() {
  pixel = texture(image, texel) * vec4(1.0, 1.0, 1.0, opacity);
}
`;

type Quad = Mesh<BufferGeometry, RawShaderMaterial>;

/** The reference images, which are pictures to trace and no part of the world. */
export class ImageScene {
  readonly scene = new Scene();
  readonly #clipFromEye: IUniform;
  readonly #geometry = bareGeometry(6);
  readonly #textures = new Map<ImageBitmap, Texture>();

  constructor(clipFromEye: IUniform) {
    this.#clipFromEye = clipFromEye;
  }

  follow(images: readonly PlacedImage[], { eye, orthographic }: Viewpoint): void {
    const ready = images.flatMap(({ marker, bitmap }) => (bitmap ? { marker, bitmap } : []));
    for (const [bitmap, texture] of this.#textures) {
      if (ready.some((image) => image.bitmap === bitmap)) continue;
      texture.dispose();
      this.#textures.delete(bitmap);
    }
    for (const quad of this.scene.children.slice(ready.length) as Quad[])
      quad.removeFromParent().material.dispose();
    ready.forEach(({ marker, bitmap }, at) => {
      const { uniforms } = (
        (this.scene.children[at] as Quad | undefined) ?? this.#addQuad(orthographic !== undefined)
      ).material;
      const [across, , down] = basisFromRotation(marker.rotation);
      const centre = subtract(marker.position, orthographic?.origin ?? eye);
      uniforms.eyeFromImage.value.fromArray([
        ...scale(across, marker.width / 2),
        ...scale(down, (marker.width * marker.aspect) / 2),
        ...centre,
      ]);
      uniforms.image.value = this.#textureOf(bitmap);
      uniforms.opacity.value = marker.opacity;
    });
  }

  /** It can follow other images afterwards. */
  dispose(): void {
    for (const { material } of this.scene.children as Quad[]) material.dispose();
    for (const texture of this.#textures.values()) texture.dispose();
    this.scene.clear();
    this.#textures.clear();
  }

  /** In a plan, an image shows through the floors that are drawn over it. */
  #addQuad(isOrthographic: boolean): Quad {
    const material = new RawShaderMaterial({
      glslVersion: GLSL3,
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      defines: { ORTHOGRAPHIC: isOrthographic },
      uniforms: {
        clipFromEye: this.#clipFromEye,
        eyeFromImage: { value: new Matrix3() },
        image: { value: null },
        opacity: { value: 1 },
      },
      side: DoubleSide,
      ...OVER_PICTURE,
      depthWrite: false,
      depthTest: !isOrthographic,
    });
    const quad = Object.assign(new Mesh(this.#geometry, material), { frustumCulled: false });
    this.scene.add(quad);
    return quad;
  }

  #textureOf(bitmap: ImageBitmap): Texture {
    const texture =
      this.#textures.get(bitmap) ??
      Object.assign(new Texture(bitmap), {
        flipY: false,
        anisotropy: 8,
        minFilter: LinearMipmapLinearFilter,
        needsUpdate: true,
      });
    this.#textures.set(bitmap, texture);
    return texture;
  }
}
