import { Vector3, type DataTexture, type IUniform } from 'three';
import type { BrickField } from '../../../shared/lighting/brick-field.ts';
import * as layout from '../../../shared/lighting/probe-layout.ts';
import { perAxis, type Vec3 } from '../../../shared/math/vector.ts';
import { ROW_TEXEL_BITS, TEXEL_WORDS } from '../../../shared/residency/texel-table.ts';
import { TableTexture } from '../table-texture.ts';

/** Reads the field's table, which is laid out as `probe-layout.ts` says. */
export const FIELD_TABLE_GLSL = /* glsl */ `
uniform highp usampler2D fieldTable;
/** The eye's cell, and its place within that. Floats would not hold both in a large level. */
uniform ivec3 eyeCell;
uniform vec3 eyeInCell;
uniform int fieldCells;
uniform float cellMetres;

const float BRICK_STEPS = ${layout.BRICK_STEPS}.0;
const uint UNFILLED = ${layout.UNFILLED}u;
const uint BURIED = ${layout.BURIED}u;

uvec4 fieldTexel(int texel) {
  return texelFetch(fieldTable, ivec2(texel & ${2 ** ROW_TEXEL_BITS - 1}, texel >> ${ROW_TEXEL_BITS}), 0);
}

int slotTexel(int slot) {
  return ${layout.LINK_WORDS / TEXEL_WORDS} + slot * ${layout.SLOT_WORDS / TEXEL_WORDS};
}

/** Its walls are in the texel after. */
int probeTexel(int slot, ivec3 steps) {
  return slotTexel(slot) + 2 * (steps.x + ${layout.SIDE_PROBES} * (steps.y + ${layout.SIDE_PROBES} * steps.z));
}

vec4 signedBytes(uint word) {
  return vec4(ivec4(uvec4(word) << uvec4(24, 16, 8, 0)) >> 24);
}

uint stateOf(uvec4 probe) {
  return (probe.y >> 16) & 255u;
}

vec3 meanOf(uvec4 probe) {
  return vec3(unpackHalf2x16(probe.x), unpackHalf2x16(probe.y & 65535u).x);
}

vec3 readingOf(uvec4 probe, vec3 normal) {
  vec4 middle = signedBytes(probe.z);
  vec4 last = signedBytes(probe.w);
  mat3 gradients = mat3(float(int(probe.y) >> 24), middle, last);
  // L1 goes negative behind a bright source, which would draw a dark ring around each window.
  return meanOf(probe) * max(1.0 + ${layout.GRADIENT_UNIT} * (normal * gradients), 0.2);
}

/** The slot of the brick at a point measured from the eye, or −1; its size; and the point in its steps. */
int brickAt(vec3 point, out int size, out vec3 steps) {
  vec3 cells = eyeInCell + point / cellMetres;
  ivec3 cell = eyeCell + ivec3(floor(cells));
  size = fieldCells;
  steps = vec3(0.0);
  if (((cell.x | cell.y | cell.z) & -fieldCells) != 0) return -1;
  int link = int(fieldTexel(0).x);
  while ((link & 1) == 0 && size > 1) {
    size >>= 1;
    ivec3 octant = min(cell & size, 1);
    link = int(fieldTexel((link >> 3) + octant.z)[octant.x + 2 * octant.y]);
  }
  steps = (vec3(cell & (size - 1)) + fract(cells)) * BRICK_STEPS / float(size);
  return link >> 1;
}
`;

/** The GPU's copy of the field, to which only changed bricks are uploaded. One pane at most shows it. */
export class FieldTables {
  readonly uniforms = {
    fieldTable: new TableTexture(),
    eyeCell: { value: new Int32Array(3) },
    eyeInCell: { value: new Vector3() },
    fieldCells: { value: 1 },
    cellMetres: { value: 1 },
  } satisfies Record<string, IUniform>;

  follow(field: BrickField | undefined, eye: Vec3, upload: (texture: DataTexture) => void): void {
    if (!field) return this.dispose();
    const { uniforms } = this;
    const { origin, cellMetres, cells } = field.shape;
    const place = perAxis((axis) => (eye[axis] - origin[axis]) / cellMetres);
    uniforms.fieldTable.follow(field.table, upload);
    uniforms.eyeCell.value.set(place.map(Math.floor));
    uniforms.eyeInCell.value.set(...perAxis((axis) => place[axis] - Math.floor(place[axis])));
    uniforms.fieldCells.value = cells;
    uniforms.cellMetres.value = cellMetres;
  }

  /** It can follow another field afterwards. */
  dispose(): void {
    this.uniforms.fieldTable.dispose();
  }
}
