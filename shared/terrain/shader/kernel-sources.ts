// Generated from the functions that are marked as shaders: npx vitest run shared/terrain/shader -u
export const KERNEL_SOURCES: Readonly<Record<string, string>> = {
  cosine: `function cosine(angle): number {
  return sine(angle + 1.570796326794897);
}`,
  crater: `function crater(amplitude, byX, byZ, shift, seed, density): void {
  const u = byX * point.x + byZ * point.z + shift;
  const v = byX * point.z - byZ * point.x - shift * 0.37;
  for (let cell = 0; cell < 4; cell += 1) {
    const up = Math.floor(cell * 0.5);
    const column = Math.floor(u - 0.5) + cell - 2 * up;
    const row = Math.floor(v - 0.5) + up;
    const place = hash(column, row, seed) / 4096;
    const du = u - column - Math.floor(place) / 4096;
    const dv = v - row - (place - Math.floor(place));
    const apart = du * du + dv * dv;
    if (apart < 0.25) {
      const looks = hash(column, row, seed + 1) / 4096;
      const rank = (Math.floor(looks) + 0.5) / 4096;
      const size = 1 - (0.5 * rank) / Math.max(density, 0.0001);
      if (rank < density && apart < 0.25 * size * size) {
        const wear = looks - Math.floor(looks);
        const perArea = 16 / (size * size);
        const apron = 1 - 0.25 * apart * perArea;
        const inside = Math.max(0, 1 - apart * perArea);
        const soft = 0.08 + 0.9 * wear * wear;
        const bowl = (1.55 * (1 + soft) * inside) / (inside + soft);
        const depth = amplitude * size * (1 - 0.75 * wear);
        point.height += depth * (0.55 * apron * apron * apron * apron - bowl * inside);
        const bowlRate = (bowl * (inside + 2 * soft)) / (inside + soft);
        const rate = 2 * depth * perArea * (bowlRate - 0.55 * apron * apron * apron);
        point.dx += rate * (du * byX - dv * byZ);
        point.dz += rate * (du * byZ + dv * byX);
      }
    }
  }
}`,
  dune: `function dune(amplitude, byX, byZ, seed, meander): void {
  const downwind = byX * point.x + byZ * point.z;
  const across = byX * point.z - byZ * point.x;
  point.u = 0.2 * downwind + 0.3;
  point.v = 0.3 * across + 0.1;
  noise(seed);
  const row = downwind + meander * point.noise;
  const rowByWind = 1 + 0.2 * meander * point.noiseDu;
  const rowAcross = 0.3 * meander * point.noiseDv;
  point.u = 0.37 * downwind + 0.6;
  point.v = 0.23 * across + 0.2;
  noise(seed + 1);
  const size = amplitude * (0.6 + 0.4 * point.noise);
  const along = row - Math.floor(row);
  const back = (along * along) / 0.5184;
  const face = ((1 - along) * (1 - along)) / 0.0784;
  const blend = Math.max(0, Math.min(1, 0.5 + (face - back) * 4));
  const least = face + blend * (back - face) - 0.125 * blend * (1 - blend);
  const shape = least * (1.3 - 0.3 * least);
  point.height += size * shape;
  if (point.needsGradient) {
    const leastRate = (blend * along) / 0.2592 - ((1 - blend) * (1 - along)) / 0.0392;
    const rate = size * (1.3 - 0.6 * least) * leastRate;
    const byWind = rate * rowByWind + amplitude * shape * 0.148 * point.noiseDu;
    const byAcross = rate * rowAcross + amplitude * shape * 0.092 * point.noiseDv;
    point.dx += byWind * byX - byAcross * byZ;
    point.dz += byWind * byZ + byAcross * byX;
  }
}`,
  level: `function level(x, z, alongX, alongZ, halfLength, halfWidth, radius, rim, height, grade): void {
  const along = (point.x - x) * alongX + (point.z - z) * alongZ;
  const across = (point.z - z) * alongX - (point.x - x) * alongZ;
  const pastEnd = along - Math.max(-halfLength, Math.min(halfLength, along));
  const pastSide = across - Math.max(-halfWidth, Math.min(halfWidth, across));
  const away = Math.sqrt(pastEnd * pastEnd + pastSide * pastSide);
  if (away < radius + rim) {
    const outward = Math.max(0, away - radius) / rim;
    const kept = outward * outward * (3 - 2 * outward);
    const own = height + grade * along;
    const excess = point.height - own;
    const rate = (excess * 6 * outward * (1 - outward)) / (rim * Math.max(away, 0.000000001));
    const byLength = rate * pastEnd + (1 - kept) * grade;
    point.height = own + kept * excess;
    point.dx = kept * point.dx + byLength * alongX - rate * pastSide * alongZ;
    point.dz = kept * point.dz + byLength * alongZ + rate * pastSide * alongX;
  }
}`,
  noise: `function noise(seed): void {
  const skew = (point.u + point.v) * 0.366025403784439;
  const column = Math.floor(point.u + skew);
  const row = Math.floor(point.v + skew);
  const unskew = (column + row) * 0.211324865405187;
  const u = point.u - column + unskew;
  const v = point.v - row + unskew;
  let across = 0;
  if (u > v) {
    across = 1;
  }
  let sum = 0;
  let sumDu = 0;
  let sumDv = 0;
  for (let corner = 0; corner < 3; corner += 1) {
    const right = Math.floor((corner + across) * 0.5);
    const up = corner - right;
    const du = u - right + corner * 0.211324865405187;
    const dv = v - up + corner * 0.211324865405187;
    const near = 0.5 - du * du - dv * dv;
    if (near > 0) {
      const bits = hash(column + right, row + up, seed);
      const upper = Math.floor(bits / 4096);
      const towardU = upper - 2047.5;
      const towardV = bits - upper * 4096 - 2047.5;
      const weight = (99.2 * near * near * near) / Math.sqrt(towardU * towardU + towardV * towardV);
      const along = towardU * du + towardV * dv;
      sum += weight * near * along;
      sumDu += weight * (near * towardU - 8 * along * du);
      sumDv += weight * (near * towardV - 8 * along * dv);
    }
  }
  point.noise = sum;
  point.noiseDu = sumDu;
  point.noiseDv = sumDv;
}`,
  ridge: `function ridge(amplitude, byX, byZ, shift, seed, round, scarps, carry, warp, jag): void {
  point.u = byX * point.x + byZ * point.z + shift + warp * point.bend;
  point.v = byX * point.z - byZ * point.x - shift * 0.37;
  noise(seed);
  let value = (1 - jag) * point.noise;
  let valueDu = (1 - jag) * point.noiseDu;
  let valueDv = (1 - jag) * point.noiseDv;
  if (jag > 0) {
    point.u = point.u * 2.9 + 0.4;
    point.v *= 2.9;
    noise(seed + 1);
    value += jag * point.noise;
    valueDu += jag * 2.9 * point.noiseDu;
    valueDv += jag * 2.9 * point.noiseDv;
  }
  const folded = Math.sqrt(value * value + round * round);
  const reach = Math.sqrt(1 + round * round);
  const peak = (reach - folded) / (reach - round);
  const shape = (1 - scarps) * peak * peak + scarps * (0.5 + (0.5 * value) / folded);
  const weight = 1 - carry + carry * point.crest;
  if (point.needsGradient) {
    const valueDx = valueDu * (byX + warp * point.bendDx) - valueDv * byZ;
    const valueDz = valueDu * (byZ + warp * point.bendDz) + valueDv * byX;
    const peakRate = (-2 * peak * value) / (folded * (reach - round));
    const stepRate = (0.5 * round * round) / (folded * folded * folded);
    const rate = weight * ((1 - scarps) * peakRate + scarps * stepRate);
    point.crestDx = rate * valueDx + shape * carry * point.crestDx;
    point.crestDz = rate * valueDz + shape * carry * point.crestDz;
    point.bendDx = valueDx;
    point.bendDz = valueDz;
    point.dx += amplitude * point.crestDx;
    point.dz += amplitude * point.crestDz;
  }
  point.bend = value;
  point.crest = weight * shape;
  point.height += amplitude * (point.crest - 0.3);
}`,
  sine: `function sine(angle): number {
  const halfTurns = Math.floor(angle * 0.318309886183791 + 0.5);
  const rest = angle - halfTurns * 3.140625 - halfTurns * 0.000967653589793;
  const square = rest * rest;
  const tail = 1 - (square / 42) * (1 - (square / 72) * (1 - square / 110));
  const flip = 1 - 2 * (halfTurns - 2 * Math.floor(halfTurns * 0.5));
  return flip * rest * (1 - (square / 6) * (1 - (square / 20) * tail));
}`,
  wave: `function wave(amplitude, byX, byZ, phase): void {
  const angle = byX * point.x + byZ * point.z + phase;
  point.height += amplitude * Math.cos(angle);
  if (point.needsGradient) {
    const fall = amplitude * Math.sin(angle);
    point.dx -= fall * byX;
    point.dz -= fall * byZ;
  }
}`,
};
