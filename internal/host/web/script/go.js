// Starts the Go program, calls it, and says why if it stops.

import { decoder, element, encoder, noWasm, setText, stage } from './page.js';
import { regroup, unpack } from './unpack.js';

// wasm_exec.js leaves these on window, and prints through fs.
const { Go, fs } = window;

/** @type {Record<string, (...args: number[]) => number> | undefined} Go's exports, while it runs. */
export let program;
/** @type {WebAssembly.Memory} */
export let memory;
/** @type {unknown} What the current call answered, or the Error that it was refused with. */
let answer;
/** @type {(() => void)[]} What the current call asked for. */
export const pending = [];

/** @type {(at: number, length: number) => Uint8Array<ArrayBuffer>} */
export const bytesAt = (at, length) => new Uint8Array(memory.buffer, at, length);
/** @type {(at: number, length: number) => string} */
export const textAt = (at, length) => decoder.decode(bytesAt(at, length));
/** @type {(at: number, w: number, h: number) => Uint8ClampedArray<ArrayBuffer>} */
export const pixelsAt = (at, w, h) => new Uint8ClampedArray(memory.buffer, at, 4 * w * h);

/**
 * Calls an export and carries out its requests. Text and bytes each become an address and a length.
 * @param {string} name
 * @param {...(number | boolean | string | Uint8Array)} args
 */
export function call(name, ...args) {
  if (!program) return 0;
  const values = args.map((arg) => (typeof arg === 'string' ? encoder.encode(arg) : arg));
  let at = program.inbox(values.reduce((/** @type {number} */ n, v) => n + (typeof v === 'object' ? v.length : 0), 0));
  const numbers = values.flatMap((value) => {
    if (typeof value !== 'object') return Number(value);
    bytesAt(at, value.length).set(value);
    at += value.length;
    return [at - value.length, value.length];
  });
  let result = 0;
  try {
    result = program[name](...numbers);
  } catch (trap) {
    crash(String(trap));
  }
  for (const request of pending.splice(0)) request();
  return result;
}

/** @type {(...args: Parameters<typeof call>) => unknown} Calls an export that answers or refuses. */
export function ask(...args) {
  answer = undefined;
  call(...args);
  if (!program) throw new Error('Gloomcast has stopped');
  if (answer instanceof Error) throw answer;
  return answer;
}

/** @type {Record<string, (...args: number[]) => void>} The calls by which Go answers. */
export const answers = {
  refuse(reason, length) {
    answer = new Error(textAt(reason, length));
  },
  answerState(screen, length, tick, x, y, z, angle, health, ammo, kills, enemies, players) {
    answer = { screen: textAt(screen, length), tick, x, y, z, angle, health, ammo, kills, enemies, players };
  },
  answerText(text, length) {
    answer = textAt(text, length);
  },
  answerBench(ms, pixels, w, h) {
    answer = { ms, image: new ImageData(pixelsAt(pixels, w, h).slice(), w, h) };
  },
};

/** @type {(reason: string, detail: unknown) => void} Puts words in the place of the game. */
export function stop(reason, detail) {
  program = undefined;
  document.exitPointerLock?.();
  setText('reason', reason);
  setText('detail', String(detail));
  stage.hidden = true;
  element('notice').hidden = false;
}

/** @param {string} detail */
function crash(detail) {
  if (program) stop('The game has stopped because of a fault. Reload the page to go on from your last save.', detail);
}

// A module whose one function calls the first in its table. Go must be given its imports before there is a memory for the
// kernels to work on, and this stands in for them at far less than the cost of a function in JavaScript.
const FORWARDER = [
  [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
  [1, 11, 1, 0x60, 7, ...Array(7).fill(0x7f), 0], // (type (func (param i32 i32 i32 i32 i32 i32 i32)))
  [3, 2, 1, 0], // (func (type 0))
  [4, 4, 1, 0x70, 0, 1], // (table 1 funcref)
  [7, 9, 2, 1, 0x66, 0, 0, 1, 0x74, 1, 0], // (export "f" (func 0)) (export "t" (table 0))
  [10, 23, 1, 21, 0, ...[0, 1, 2, 3, 4, 5, 6].flatMap((i) => [0x20, i]), 0x41, 0, 0x11, 0, 0, 0x0b], // call_indirect
].flat();

/**
 * The renderer assembles its vector kernels as a second module, which works on Go's memory.
 * @returns {WebAssembly.ModuleImports}
 */
function kernels() {
  if (noWasm) return { link: () => false, run() {} };
  const forwarder = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(FORWARDER))).exports;
  /** @type {(at: number, length: number) => boolean} */
  const link = (at, length) => {
    const code = bytesAt(at, length);
    if (!WebAssembly.validate(code)) return false; // a browser may have no vector instructions
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code), { go: { memory } });
    /** @type {WebAssembly.Table} */ (forwarder.t).set(0, exports.run);
    return true;
  };
  return { link, run: forwarder.f };
}

/**
 * @param {WebAssembly.Imports} imports
 * @returns {Promise<WebAssembly.Instance>}
 */
async function instantiate(imports) {
  const contents = new Response(new Response(unpack('program')).body?.pipeThrough(new DecompressionStream('gzip')));
  if (!noWasm) return (await WebAssembly.instantiate(regroup(await contents.arrayBuffer()), imports)).instance;

  // A policy that forbids WebAssembly forbids eval too, but this script could not run if it forbade inline ones.
  const script = Object.assign(document.createElement('script'), { imports, exports: {} });
  script.text = `document.currentScript.exports = (${await contents.text()})(document.currentScript.imports)`;
  document.head.appendChild(script).remove();
  return { exports: script.exports };
}

/** @param {WebAssembly.ModuleImports} host */
export async function runGo(host) {
  const go = new Go();
  let printed = '';
  fs.writeSync = (_, bytes) => {
    printed += decoder.decode(bytes);
    return bytes.length;
  };
  go.env = { GOGC: '400' }; // so that no collection comes before the title, by when the game times them itself
  go.exit = () => crash(printed);
  const instance = await instantiate({ ...go.importObject, host, kernels: kernels() });
  memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
  program = /** @type {typeof program} */ (instance.exports);
  go.run(instance);
  for (const name of ['Go', 'fs', 'process', 'path']) Reflect.deleteProperty(window, name);
}
