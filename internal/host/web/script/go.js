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

/** @type {(...args: number[]) => void} */
let runKernel;

/** The renderer assembles its vector kernels as a second module, which works on Go's memory. */
const kernels = {
  /** @type {(at: number, length: number) => boolean} */
  link(at, length) {
    const code = bytesAt(at, length);
    if (noWasm || !WebAssembly.validate(code)) return false; // a browser may have no vector instructions
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code), { go: { memory } });
    runKernel = /** @type {typeof runKernel} */ (exports.run);
    return true;
  },
  /** @type {typeof runKernel} */
  run: (kernel, a, b, c, d, n, m) => runKernel(kernel, a, b, c, d, n, m),
};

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
  go.exit = () => crash(printed);
  const instance = await instantiate({ ...go.importObject, host, kernels });
  memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
  program = /** @type {typeof program} */ (instance.exports);
  go.run(instance);
  for (const name of ['Go', 'fs', 'process', 'path']) Reflect.deleteProperty(window, name);
}
