import * as sampling from '../../../shared/lighting/field-sampler.ts';
import { WALL_HEIGHT_UNIT } from '../../../shared/lighting/probe-layout.ts';
import { FIELD_TABLE_GLSL } from './field-tables.ts';

const float = (value: number): string => value.toExponential();

/** A surface, unlike a point in the air, is never lifted into a wall, so only a probe this far behind one is ruled out. */
const HIDDEN_METRES = 0.2;

/** Sky light and bounce light as a reading, at a point measured from the eye. It is `FieldSampler.read` again. */
export const AMBIENT_GLSL = /* glsl */ `
${FIELD_TABLE_GLSL}

/** Stands in where the field has not been filled yet. */
vec3 guessedAmbient(vec3 normal) {
  return skyRadiance * (0.7 + 0.3 * normal.y);
}

float softnessAt(float spacing) {
  return ${float(sampling.SOFTNESS_METRES)} + ${float(sampling.SOFTNESS_SPACINGS)} * spacing;
}

/** The weighed readings of the eight probes around a point, as seen from \`away\` beside it, and their weight. */
vec4 gatherProbes(vec3 point, vec3 away, vec3 normal, inout float ownSpacing, out float unfilled) {
  int size;
  vec3 steps;
  int slot = brickAt(point, size, steps);
  float spacing = float(size) * cellMetres / BRICK_STEPS;
  if (ownSpacing == 0.0) ownSpacing = spacing;
  unfilled = slot < 0 ? 1.0 : 0.0;
  vec4 sum = vec4(0.0);
  if (slot < 0 || spacing > 2.0 * ownSpacing) return sum;
  float sharpness = spacing / softnessAt(ownSpacing);
  ivec3 first = min(ivec3(steps), int(BRICK_STEPS) - 1);
  for (int corner = 0; corner < 8; corner++) {
    ivec3 at = first + ((ivec3(corner) >> ivec3(0, 1, 2)) & 1);
    int texel = probeTexel(slot, at);
    uvec4 probe = fieldTexel(texel);
    uvec4 walls = fieldTexel(texel + 1);
    vec3 offset = steps - vec3(at);
    vec3 shares = 1.0 - abs(offset);
    float weight = shares.x * shares.y * shares.z;
    if (stateOf(probe) == UNFILLED) unfilled += weight;

    vec3 seen = (offset + away / spacing) / 127.0;
    vec4 heights = vec4(walls >> 24) * ${float(WALL_HEIGHT_UNIT)} +
      seen.x * vec4(ivec4(walls << 24) >> 24) +
      seen.y * vec4(ivec4(walls << 16) >> 24) +
      seen.z * vec4(ivec4(walls << 8) >> 24);
    float depth = sharpness * min(min(min(heights.x, heights.y), min(heights.z, heights.w)), 0.0);
    weight *= stateOf(probe) > BURIED ? exp(-min(depth * depth, ${float(sampling.GREATEST_EXPONENT)})) : 0.0;
    sum += weight * vec4(readingOf(probe, normal), 1.0);
  }
  return sum;
}

vec3 ambientAt(vec3 point, vec3 normal) {
  vec3 lifted = point + ${float(sampling.LIFT_METRES)} * normal;
  vec3 side = normalize(cross(normal, abs(normal.y) < 0.7 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
  vec4 sum = vec4(0.0);
  float spacing = 0.0;
  float unfilled = 0.0;
  float share = 1.0;
  // The first turn is the point's own cell. Only a point that has few probes there takes the other four.
  for (int turn = 0; turn < 5 && share > 0.0; turn++) {
    vec3 shift = ${float(sampling.SEARCH_SPACINGS)} * spacing * (side + normal);
    float unfilledThere;
    sum += share * gatherProbes(lifted + shift, -shift, normal, spacing, unfilledThere);
    side = cross(normal, side);
    if (turn > 0) continue;
    unfilled = unfilledThere;
    share = unfilled > 0.999 ? 0.0 : ${float(sampling.SCANT_WEIGHT)} - sum.a;
  }
  bool isStrict = spacing <= ${float(sampling.WIDEST_STRICT_SPACING)};
  if (!isStrict && sum.a == 0.0) return guessedAmbient(normal);
  float hidden = ${float(HIDDEN_METRES)} / softnessAt(spacing);
  float dark = isStrict ? min(exp(-hidden * hidden), ${float(sampling.DARK_WEIGHT)}) : 0.0;
  vec3 reading = sum.rgb / (sum.a + dark);
  return mix(reading, guessedAmbient(normal), unfilled);
}
`;
