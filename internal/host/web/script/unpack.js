// Undoes the packing of the program and the level.

import { element, encoder } from './page.js';

/** @param {string} id An element that holds bytes, as asText in package page writes them. */
export function unpack(id) {
  const NOT_DIGITS = encoder.encode('\0\x07\b\t\n\v\f\r\x1a\x1b<\x7f');
  const values = Uint8Array.from({ length: 128 }, (_, c) => c - NOT_DIGITS.filter((other) => other < c).length);
  const text = encoder.encode(element(id).textContent ?? '');
  element(id).remove();
  const bytes = new DataView(new ArrayBuffer(text.length));
  let to = 0;
  for (let from = 0; from + 7 < text.length; to += 6) {
    // Small integers are quick even before the browser has compiled this loop.
    const high = (values[text[from++]] * 116 + values[text[from++]]) * 116 + values[text[from++]];
    const middle = values[text[from++]] * 116 + values[text[from++]];
    const low = (middle * 116 + values[text[from++]]) * 116 + values[text[from++]];
    bytes.setUint16(to, (high * 116 ** 4 + low) / 2 ** 32);
    bytes.setInt32(to + 2, Math.imul(high, 116 ** 4) + low);
  }
  return new Uint8Array(bytes.buffer, 0, to - values[text[text.length - 1]]);
}

/** @param {ArrayBuffer} packed Writes a module out from its phrases and columns, undoing pack in package page. */
export function regroup(packed) {
  const [COLUMNS, FLOATS, JUMP_TABLES, ZERO, SHORT_NUMBERS] = [9, 0, 1, 255, 224];
  const [length, phrasesEnd, ...starts] = new Uint32Array(packed, 0, 4 + COLUMNS);
  const { phrases, moves } = asMoves(new Uint16Array(packed.slice(4 * (4 + COLUMNS), phrasesEnd)));
  const [bytes, module] = [new Uint8Array(packed), new Uint8Array(length)];
  const words = new DataView(module.buffer);
  const [next, last] = [Int32Array.from(starts), new Int32Array(COLUMNS)];

  /**
   * A function of its own is compiled sooner than a long loop, and an argument stays in a register.
   * @param {number} phrase
   * @param {number} to Where it goes in the module. The place after it is returned.
   */
  function write(phrase, to) {
    for (let at = phrases[phrase], end = phrases[phrase + 1]; at < end; at += 3) {
      words.setInt32(to, moves[at], true); // what follows overwrites any bytes too many
      to += moves[at + 1];
      const step = moves[at + 2];
      if (step === 0) continue;
      const column = (step >> 8) - 1;
      const low = step & 255;
      if (column === FLOATS) {
        for (let n = low; n > 0; n--) module[to++] = bytes[next[column]++];
      } else if (column === JUMP_TABLES) {
        for (let n = (bytes[next[column]] & 0x7f) + 2; n > 0;) if ((module[to++] = bytes[next[column]++]) < 0x80) n--;
      } else if (low === 0) {
        let n = 0;
        for (let shift = 0, byte = 0x80; byte > 0x7f; shift += 7) {
          byte = module[to++] = bytes[next[column]++];
          n |= (byte & 0x7f) << shift;
        }
        last[column] = n;
      } else {
        let n = (last[column] = low === ZERO ? 0 : last[column] + low);
        for (; n > 0x7f; n >>= 7) module[to++] = n | 0x80;
        module[to++] = n;
      }
    }
    return to;
  }

  let to = 0;
  for (let at = phrasesEnd, end = starts[0]; at < end;) {
    const first = bytes[at++];
    to = write(first < SHORT_NUMBERS ? first : SHORT_NUMBERS + ((first - SHORT_NUMBERS) << 8) + bytes[at++], to);
  }
  module.set(bytes.subarray(starts[COLUMNS]), to);
  return module;
}

/**
 * Turns phrases into moves, which are quicker to follow. A move is three numbers: up to four plain bytes as one word, how
 * many those are, and the operand's step after them, or 0.
 * @param {Uint16Array} steps Each phrase's length, and then its steps.
 */
function asMoves(steps) {
  const [phrases, moves] = [[0], new Int32Array(3 * steps.length)];
  for (let at = 0, to = 0; at < steps.length; phrases.push(to)) {
    for (const end = at + 1 + steps[at++]; at < end; to += 3) {
      while (at < end && steps[at] < 256 && moves[to + 1] < 4) moves[to] |= steps[at++] << (8 * moves[to + 1]++);
      if (at < end && steps[at] >= 256) moves[to + 2] = steps[at++];
    }
  }
  return { phrases, moves };
}
