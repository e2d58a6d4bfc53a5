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

/** @param {ArrayBuffer} packed Puts a module's operands back after their opcodes, undoing pack in package page. */
export function regroup(packed) {
  const [COLUMNS, RETURN_ADDRESSES, LIST, I64_CONST, BEFORE_CALL] = [8, 7, 0xff, 0x42, 0x24002001];
  const [codeEnd, ...ends] = new Uint32Array(packed, 0, 1 + COLUMNS);
  const operands = new Uint8Array(packed, 4 * (1 + COLUMNS), 3 * 256);
  const columns = new Uint8Array(packed, operands.byteOffset + operands.length);
  const next = Int32Array.of(0, ...ends);
  for (let i = next[RETURN_ADDRESSES] + 5; i < columns.length; i++) columns[i] += columns[i - 5];
  const module = new Uint8Array(columns.length);
  const written = new DataView(module.buffer);
  let to = 0;
  for (let at = 0; at < codeEnd;) {
    const opcode = (module[to++] = columns[at++]);
    let column = operands[3 * opcode];
    let numbers = operands[3 * opcode + 1];
    if (column === 0) {
      if (numbers > 0) while ((module[to++] = columns[at++]) > 0x7f);
      continue;
    }
    if (opcode === I64_CONST && written.getInt32(to - 5) === BEFORE_CALL) column = RETURN_ADDRESSES;
    let from = next[column];
    if (numbers === LIST) numbers = (columns[from] & 0x7f) + 2;
    for (let n = operands[3 * opcode + 2]; n > 0; n--) module[to++] = columns[from++];
    while (numbers > 0) if ((module[to++] = columns[from++]) < 0x80) numbers--;
    next[column] = from;
  }
  module.set(columns.subarray(codeEnd, ends[0]), to);
  return module;
}
