/**
 * What the kernels work on. There is one, so that sampling allocates nothing, and in a shader each of
 * its numbers is a global. They start as fractions so that the engine stores them as doubles from the first.
 */
export const point = {
  x: 0.5,
  z: 0.5,
  /** The sum so far, and its gradient. */
  height: 0.5,
  dx: 0.5,
  dz: 0.5,
  /** Where `noise` is asked, and its answer with the gradient by u and v. */
  u: 0.5,
  v: 0.5,
  noise: 0.5,
  noiseDu: 0.5,
  noiseDv: 0.5,
  /** What one octave of ridges hands to the next. */
  crest: 0.5,
  crestDx: 0.5,
  crestDz: 0.5,
  bend: 0.5,
  bendDx: 0.5,
  bendDz: 0.5,
  /** Whether anyone wants the gradient. In a shader, always. */
  needsGradient: true,
};
