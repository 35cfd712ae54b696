/** Which records are equal. */
export interface Numbering {
  /** For each record, a number that only its equals share. Numbers rise in order of first appearance. */
  readonly numbers: Uint32Array;
  readonly count: number;
}

/** Numbers records of `width` words each by their content, through an open-addressed table. */
export function numberRecords(words: Uint32Array, width: number): Numbering {
  const numbers = new Uint32Array(words.length / width);
  const mask = 2 ** Math.ceil(Math.log2(1.5 * numbers.length + 1)) - 1;
  /** The first record with each content, plus one. */
  const table = new Uint32Array(mask + 1);
  let count = 0;
  for (let record = 0; record < numbers.length; record++) {
    const at = record * width;
    for (let place = hashOfWords(words, at, width) & mask; ; place = (place + 1) & mask) {
      const other = table[place] - 1;
      if (other < 0) {
        table[place] = record + 1;
        numbers[record] = count++;
        break;
      }
      let word = 0;
      while (word < width && words[at + word] === words[other * width + word]) word++;
      if (word === width) {
        numbers[record] = numbers[other];
        break;
      }
    }
  }
  return { numbers, count };
}

/** The same for records of floats, among which −0 equals 0. */
export function numberFloats(floats: Float32Array, width: number): Numbering {
  const plain = new Float32Array(floats.length);
  for (let at = 0; at < floats.length; at++) plain[at] = floats[at] + 0;
  return numberRecords(new Uint32Array(plain.buffer), width);
}

function hashOfWords(words: Uint32Array, at: number, width: number): number {
  let hash = 0;
  for (let word = at; word < at + width; word++) {
    hash = Math.imul(hash ^ words[word] ^ (words[word] >>> 15), 0x9e3779b1);
    hash ^= hash >>> 16;
  }
  return hash;
}
