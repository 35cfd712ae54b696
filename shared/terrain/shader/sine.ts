/**
 * @shader What shaders use for Math.sin. A GPU's own sine need only be good to 11 bits, which on a hill
 * of 100 m is 5 cm.
 */
export function sine(angle: number): number {
  const halfTurns = Math.floor(angle * 0.318309886183791 + 0.5);
  // π is taken off in two parts, of which the first is exact in a float.
  const rest = angle - halfTurns * 3.140625 - halfTurns * 0.000967653589793;
  const square = rest * rest;
  const tail = 1 - (square / 42) * (1 - (square / 72) * (1 - square / 110));
  const flip = 1 - 2 * (halfTurns - 2 * Math.floor(halfTurns * 0.5));
  return flip * rest * (1 - (square / 6) * (1 - (square / 20) * tail));
}

/** @shader */
export function cosine(angle: number): number {
  return sine(angle + 1.570796326794897);
}
