import { CapsuleGeometry, GLSL3, Mesh, RawShaderMaterial, Scene, Vector3, type IUniform } from 'three';
import { basisFromRotation } from '../../shared/math/rotation.ts';
import { subtract, type Vec3 } from '../../shared/math/vector.ts';

/** The player, as the third-person camera sees it. */
export interface PlacedBody {
  readonly feet: Vec3;
  readonly width: number;
  readonly height: number;
  readonly yaw: number;
}

const VERTEX_SHADER = /* glsl */ `
uniform mat4 clipFromEye;
uniform vec3 feetFromEye;
uniform vec3 size;
in vec3 position;
in vec3 normal;
out vec3 facing;
out float share;

void main() {
  float cap = min(size.x, size.y) / 2.0;
  float up = (position.y > 0.0 ? size.y - cap : cap) + normal.y * cap;
  facing = normal;
  share = up / size.y;
  gl_Position = clipFromEye * vec4(feetFromEye + vec3(position.x * size.x / 2.0, up, position.z * size.z / 2.0), 1.0);
  // The near plane is set by the solids alone, and must not cut the body.
  if (gl_Position.w > 0.0) gl_Position.z = max(gl_Position.z, -0.999 * gl_Position.w);
}
`;

const FRAGMENT_SHADER = /* glsl */ `
precision highp float;
uniform vec3 back;
in vec3 facing;
in float share;
out vec4 pixel;

void main() {
  vec3 normal = normalize(facing);
  bool isBand = abs(share - 0.85) < (dot(normal, back) < -0.6 ? 0.05 : 0.012);
  float light = 0.72 + 0.28 * dot(normal, normalize(vec3(0.5, 0.75, 0.4)));
  pixel = vec4(light * (isBand ? vec3(0.2, 0.22, 0.27) : vec3(1.0, 0.7, 0.28)), 1.0);
}
`;

/** The player's body, which is no part of the world. */
export class BodyScene {
  readonly scene = new Scene();
  readonly #mesh: Mesh<CapsuleGeometry, RawShaderMaterial>;

  constructor(clipFromEye: IUniform) {
    const [feetFromEye, size, back] = [0, 1, 2].map(() => ({ value: new Vector3() }));
    const material = new RawShaderMaterial({
      glslVersion: GLSL3,
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      uniforms: { clipFromEye, feetFromEye, size, back },
    });
    this.#mesh = Object.assign(new Mesh(new CapsuleGeometry(1, 1, 8, 24), material), {
      frustumCulled: false,
    });
    this.scene.add(this.#mesh);
  }

  follow({ feet, width, height, yaw }: PlacedBody, eye: Vec3): void {
    const { uniforms } = this.#mesh.material;
    uniforms.feetFromEye.value.fromArray(subtract(feet, eye));
    uniforms.size.value.set(width, height, width);
    uniforms.back.value.fromArray(basisFromRotation([0, yaw, 0])[2]);
  }

  /** It can be drawn again afterwards. */
  dispose(): void {
    this.#mesh.geometry.dispose();
    this.#mesh.material.dispose();
  }
}
