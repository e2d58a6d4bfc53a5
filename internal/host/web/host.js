// The browser's half of the host: raw input goes in; pixels, sound and requests come out. Package web describes the
// calls. In the page, this follows Go's wasm_exec.js in one module.

const SAMPLE_RATE = 48000;
const STORAGE_PREFIX = 'gloomcast/'; // every file:// page shares one storage
const [MISSING, BLOCKED, FULL] = [-1, -2, -3];

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @returns {T}
 */
const element = (id) => /** @type {T} */ (document.getElementById(id));
const stage = element('stage');
const canvas = /** @type {HTMLCanvasElement} */ (element('view'));
const typing = /** @type {HTMLInputElement} */ (element('typing'));
const picker = /** @type {HTMLInputElement} */ (element('picker'));
const painter = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));
const levelSource = element('level').dataset;
const embedded = window.parent !== window;
const noWasm = 'noWasm' in element('program').dataset; // the program has been translated into JavaScript
const encoder = new TextEncoder();
const decoder = new TextDecoder();

// Calls into Go.

// wasm_exec.js leaves these on window, and prints through whatever "fs" is in scope.
const { Go, fs } = window;

/** @type {Record<string, (...args: number[]) => number> | undefined} Go's exports, while it runs. */
let program;
/** @type {WebAssembly.Memory} */
let memory;
/** @type {unknown} What the current call answered, or the Error that it was refused with. */
let answer;
/** @type {(() => void)[]} What the current call asked for. */
const pending = [];

/** @type {(at: number, length: number) => Uint8Array<ArrayBuffer>} */
const bytesAt = (at, length) => new Uint8Array(memory.buffer, at, length);
/** @type {(at: number, length: number) => string} */
const textAt = (at, length) => decoder.decode(bytesAt(at, length));
/** @type {(at: number, w: number, h: number) => Uint8ClampedArray<ArrayBuffer>} */
const pixelsAt = (at, w, h) => new Uint8ClampedArray(memory.buffer, at, 4 * w * h);

/**
 * Calls an export and carries out its requests. Text and bytes each become an address and a length.
 * @param {string} name
 * @param {...(number | boolean | string | Uint8Array)} args
 */
function call(name, ...args) {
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
function ask(...args) {
  answer = undefined;
  call(...args);
  if (!program) throw new Error('Gloomcast has stopped');
  if (answer instanceof Error) throw answer;
  return answer;
}

/**
 * Sends an input event, and reports whether the game has a use for it.
 * @param {string} kind
 * @param {{id?: number, x?: number, y?: number, code?: string, text?: string}} fields
 */
const send = (kind, { id = 0, x = 0, y = 0, code = '', text = '' } = {}) =>
  call('handle', kind, id, x, y, code, text) !== 0;

// Calls from Go.

let loadedItem = new Uint8Array();

/** @type {Record<string, (...args: number[]) => number | void>} */
const host = {
  present,
  speak(screen, screenLength, message, messageLength) {
    setText('screen', textAt(screen, screenLength));
    setText('message', textAt(message, messageLength));
  },
  engage(engaged) {
    stage.classList.toggle('engaged', engaged !== 0 || !embedded);
  },
  request(kind, kindLength, name, nameLength, data, dataLength) {
    const request = requests[textAt(kind, kindLength)];
    pending.push(request.bind(null, textAt(name, nameLength), bytesAt(data, dataLength).slice()));
  },
  refuse(reason, length) {
    answer = new Error(textAt(reason, length));
  },
  answerState(screen, length, tick, x, y, angle, health, ammo, kills, enemies) {
    answer = { screen: textAt(screen, length), tick, x, y, angle, health, ammo, kills, enemies };
  },
  answerText(text, length) {
    answer = textAt(text, length);
  },
  answerBench(ms, pixels, w, h) {
    answer = { ms, image: new ImageData(pixelsAt(pixels, w, h).slice(), w, h) };
  },
  loadItem(name, length) {
    try {
      const text = localStorage.getItem(STORAGE_PREFIX + textAt(name, length));
      if (text === null) return MISSING;
      loadedItem = encoder.encode(text);
      return loadedItem.length;
    } catch {
      return BLOCKED;
    }
  },
  takeItem(to) {
    bytesAt(to, loadedItem.length).set(loadedItem);
  },
  storeItem(name, nameLength, text, textLength) {
    try {
      localStorage.setItem(STORAGE_PREFIX + textAt(name, nameLength), textAt(text, textLength));
      return 0;
    } catch (error) {
      return error instanceof DOMException && error.name === 'QuotaExceededError' ? FULL : BLOCKED;
    }
  },
};

/** @type {Record<string, (name: string, data: Uint8Array<ArrayBuffer>) => void>} */
const requests = {
  lockPointer,
  unlockPointer() {
    lockWanted = false;
    document.exitPointerLock?.();
  },
  async toggleFullscreen() {
    try {
      await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    } catch {
      call('notify', 'The browser refused fullscreen');
    }
  },
  saveFile: (name, data) => download(name, new Blob([data], { type: 'application/octet-stream' })),
  savePhoto: (name) => (photoName = name),
  openFile: () => picker.click(),
  copyCode: (_, code) => copy('code', decoder.decode(code)),
  copyLink: (_, code) => copy('link', `${location.href.split('#')[0]}#${decoder.decode(code)}`),
  async readClipboard() {
    try {
      call('paste', await navigator.clipboard.readText());
    } catch {
      const text = prompt('Paste the level code here:');
      if (text) call('paste', text);
    }
  },
  showKeyboard() {
    typing.value = typed = ' '; // so that Backspace has something to delete
    typing.focus();
  },
  hideKeyboard: () => document.activeElement === typing && stage.focus(),
};

/** @type {(id: string, text: string) => void} A screen reader repeats text that is set again. */
function setText(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

// The picture.

/** @type {ImageData | undefined} A view of Go's own frame. It goes empty when Go's memory grows. */
let frameView;
let frameScale = 0;
let photoName = '';

/** @type {(pixels: number, w: number, h: number, scale: number) => void} */
function present(pixels, w, h, scale) {
  const resized = canvas.width !== w || canvas.height !== h;
  if (resized) Object.assign(canvas, { width: w, height: h });
  if (resized || frameScale !== scale / devicePixelRatio) {
    frameScale = scale / devicePixelRatio;
    Object.assign(canvas.style, { width: `${w * frameScale}px`, height: `${h * frameScale}px` });
  }
  if (resized || frameView?.data.buffer !== memory.buffer || frameView.data.byteOffset !== pixels) {
    frameView = new ImageData(pixelsAt(pixels, w, h), w, h);
  }
  painter.putImageData(frameView, 0, 0);
  if (photoName) canvas.toBlob(download.bind(null, photoName));
  photoName = '';
}

function measureWindow() {
  const all = stage.getBoundingClientRect();
  const safe = element('safe').getBoundingClientRect();
  const [w, h, ...insets] = [all.width, all.height, safe.top, all.right - safe.right, all.bottom - safe.bottom, safe.left]
    .map((length) => Math.round(length * devicePixelRatio));
  call('resize', Math.max(w, 1), Math.max(h, 1), devicePixelRatio, ...insets);
}

/** @param {number} now */
function frame(now) {
  if (!program) return;
  requestAnimationFrame(frame);
  measureWindow();
  pollPads();
  call('frame', now);
  queueSound(now);
}

// Sound.

/** @type {AudioContext | undefined} */
let audio;
let queuedUntil = 0; // in samples, on the audio clock
let lastFrame = 0;
let longestFrame = 0; // in seconds, slowly forgotten

// Only a gesture may start sound, and a phone call can stop it again.
function wakeSound() {
  if (!window.AudioContext) return;
  audio ??= new AudioContext({ sampleRate: SAMPLE_RATE });
  if (audio.state !== 'running') audio.resume().catch(() => {}); // the next gesture tries again
}

/** @param {number} now Queues just enough sound to last until the next frame, even if that is late. */
function queueSound(now) {
  longestFrame = Math.min(Math.max((now - lastFrame) / 1000, longestFrame * 0.98), 0.15);
  lastFrame = now;
  if (audio?.state !== 'running') return;
  const playing = Math.ceil((audio.currentTime + audio.baseLatency) * SAMPLE_RATE);
  queuedUntil = Math.max(queuedUntil, playing);
  const length = playing + Math.round((0.025 + 1.5 * longestFrame) * SAMPLE_RATE) - queuedUntil;
  if (length < 256) return;

  const at = call('mix', length);
  const samples = new Float32Array(memory.buffer, at, 2 * length);
  const buffer = audio.createBuffer(2, length, SAMPLE_RATE);
  for (const side of [0, 1]) {
    const channel = buffer.getChannelData(side);
    for (let i = 0; i < length; i++) channel[i] = samples[2 * i + side];
  }
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start(queuedUntil / SAMPLE_RATE);
  queuedUntil += length;
}

// Input.

/** @type {(event: Event, used: boolean) => void} */
const claim = (event, used) => void (used && event.preventDefault());
/** @param {MouseEvent} event */
const position = (event) => ({ x: event.clientX * devicePixelRatio, y: event.clientY * devicePixelRatio });

/** What the field behind a phone's keyboard held when it was last read. */
let typed = '';

function listenToKeys() {
  /** @type {Set<string>} */
  const held = new Set();
  /** @param {string} code */
  const release = (code) => held.delete(code) && send('keyUp', { code });
  /** @param {KeyboardEvent} event A phone's keyboard gives no code, and names only its editing keys. */
  const codeOf = (event) => event.code || (['Enter', 'Backspace'].includes(event.key) ? event.key : '');

  addEventListener('keydown', (event) => {
    const code = codeOf(event);
    const shortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
    if (shortcut && /^[yz]$/i.test(event.key)) {
      const command = event.key === 'z' && !event.shiftKey ? 'Undo' : 'Again';
      claim(event, send('keyDown', { code: command }));
      send('keyUp', { code: command });
    }
    if (!code || shortcut || event.isComposing) return;
    const printed = [...event.key].length === 1 ? event.key : '';
    held.add(code);
    claim(event, printed !== '' && send('typed', { text: printed }));
    claim(event, send('keyDown', { code, text: event.shiftKey || event.altKey ? '' : printed }));
    claim(event, event.target === typing); // or the field would report it again
  });
  addEventListener('keyup', (event) => {
    claim(event, release(codeOf(event)));
    if (event.key === 'Meta') held.forEach(release); // macOS reports no release while Command is down
  });
  addEventListener('paste', (event) => claim(event, send('typed', { text: event.clipboardData?.getData('text') })));

  // A phone's keyboard rewrites whole words, so the change is replayed as deleting and typing.
  typing.addEventListener('input', () => {
    const [before, after] = [[...typed], [...typing.value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    for (let i = same; i < before.length; i++) ['keyDown', 'keyUp'].forEach((kind) => send(kind, { code: 'Backspace' }));
    if (same < after.length) send('typed', { text: after.slice(same).join('') });
    typed = typing.value ||= ' ';
  });

  navigator.keyboard?.getLayoutMap().then(
    (layout) => layout.forEach((text, code) => send('keyLabel', { code, text })),
    () => {}, // a frame may not ask, so labels are learnt as keys are pressed
  );
}

let lockWanted = false;
let lockAnswersByPromise = false;

async function lockPointer() {
  lockWanted = true;
  try {
    const raw = stage.requestPointerLock({ unadjustedMovement: true });
    lockAnswersByPromise = raw !== undefined;
    await raw?.catch((error) => (error.name === 'NotSupportedError' ? stage.requestPointerLock() : Promise.reject(error)));
  } catch {
    send('lockRefused');
  }
}

function listenToMouse() {
  // Firefox reports a move as it gives the pointer back, which would select whatever item of the pause menu lay there.
  let last = { x: NaN, y: NaN };
  stage.addEventListener('mousedown', (event) => {
    if (document.activeElement !== typing) stage.focus({ preventScroll: true });
    claim(event, send('mouseDown', { id: event.button, ...position(event) }));
  });
  addEventListener('mouseup', (event) => claim(event, send('mouseUp', { id: event.button, ...position(event) })));
  addEventListener('mousemove', (event) => {
    const now = position(event);
    if (document.pointerLockElement) send('mouseTurn', { x: event.movementX, y: event.movementY });
    else if (now.x !== last.x || now.y !== last.y) send('mouseMove', now);
    last = now;
  });
  stage.addEventListener('wheel', (event) => {
    const notches = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / 100 : event.deltaY;
    if (!event.ctrlKey) claim(event, send('wheel', { y: Math.max(-1, Math.min(notches, 1)) }));
  }, { passive: false });
  stage.addEventListener('contextmenu', (event) => event.preventDefault());

  document.addEventListener('pointerlockchange', () => {
    if (document.pointerLockElement && !lockWanted) document.exitPointerLock(); // it came after the game had moved on
    else send(document.pointerLockElement ? 'lockGained' : 'lockLost');
  });
  document.addEventListener('pointerlockerror', () => lockAnswersByPromise || send('lockRefused'));
}

function listenToTouches() {
  const kinds = {
    pointerdown: 'touchStart', pointermove: 'touchMove', pointerup: 'touchEnd', pointercancel: 'touchCancel',
  };
  for (const type of /** @type {(keyof kinds)[]} */ (Object.keys(kinds))) {
    stage.addEventListener(type, (event) => {
      if (event.pointerType === 'mouse' || (type === 'pointermove' && !event.buttons)) return;
      event.preventDefault(); // no imitation mouse events; touch-action decides whether the page scrolls
      if (type === 'pointerup' && !document.hasFocus()) stage.focus({ preventScroll: true });
      send(kinds[type], { id: event.pointerId, ...position(event) });
    });
  }
  // Safari zooms and magnifies in spite of touch-action, and the click after a tap would take a phone's keyboard away.
  for (const type of ['touchstart', 'touchend']) {
    stage.addEventListener(type, (event) => claim(event, event.cancelable && stage.classList.contains('engaged')), {
      passive: false,
    });
  }
}

let focused = !embedded;

function pollPads() {
  let pads;
  try {
    pads = focused ? navigator.getGamepads() : [];
  } catch {
    return; // a frame's policy can forbid pads
  }
  for (const pad of pads) {
    pad?.buttons.forEach((button, y) => send('padButton', { id: pad.index, x: button.value, y }));
    pad?.axes.forEach((x, y) => send('padAxis', { id: pad.index, x, y }));
  }
}

// Files.

/** @type {(name: string, contents: Blob | null) => void} */
function download(name, contents) {
  if (contents) {
    const href = URL.createObjectURL(contents);
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  call('notify', contents ? `Downloading ${name}` : `The browser could not make ${name}`);
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  try {
    call('open', file.name, new Uint8Array(await file.slice(0, call('fileLimit')).arrayBuffer()));
  } catch {
    call('notify', `Cannot read ${file.name}`);
  }
}

/** @type {(what: string, text: string) => Promise<void>} */
async function copy(what, text) {
  try {
    await navigator.clipboard.writeText(text);
    call('notify', `The ${what} is on the clipboard`);
  } catch {
    prompt(`Copy this ${what}:`, text); // a frame, or a page that is not served securely, has no clipboard
  }
}

function followLink() {
  if (location.hash.startsWith('#gloom')) call('follow', location.hash);
}

/** Takes each new version of the level from "gloomcast serve --watch". */
function watchLevel() {
  const { name = '', watch } = levelSource;
  if (!watch) return;
  new EventSource(watch).onmessage = ({ data }) =>
    call('reload', name, Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0)));
}

function listenToPage() {
  addEventListener('hashchange', followLink);
  picker.addEventListener('change', () => openFile(picker.files?.[0]).then(() => (picker.value = '')));
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    openFile(event.dataTransfer?.files[0]);
  });
  addEventListener('gamepaddisconnected', (event) => send('padGone', { id: event.gamepad.index }));
  addEventListener('focus', () => (focused = true));
  addEventListener('blur', () => {
    focused = false;
    send('focusLost');
  });
  addEventListener('pagehide', () => call('suspend'));
  document.addEventListener('visibilitychange', () => document.hidden && call('suspend'));
  for (const gesture of ['keydown', 'mousedown', 'touchend']) addEventListener(gesture, wakeSound);
}

// Starting and stopping.

/** @type {(reason: string, detail: unknown) => void} Puts words in the place of the game. */
function stop(reason, detail) {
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

/** @param {string} id An element that holds bytes, as asText in package page writes them. */
function unpack(id) {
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
function regroup(packed) {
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

/** Returns what this browser lacks, in words, or nothing. */
function obstacle() {
  if (!window.DecompressionStream) return 'This browser is too old for the game. It needs one from 2023 or later.';
  try {
    if (!noWasm) new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)); // the empty module
    return '';
  } catch {
    return 'The game needs WebAssembly, which this browser or the page around the game forbids. ' +
      'Save the file and open it in a tab of its own. ' +
      'There is also a slower build that plays here: "gloomcast export --no-wasm" makes it.';
  }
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

async function runGo() {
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

async function start() {
  await runGo();
  const [reducedMotion, touch] = ['(prefers-reduced-motion)', '(pointer: coarse)'].map((q) => matchMedia(q).matches);
  ask('start', levelSource.name ?? '', unpack('level'), SAMPLE_RATE, reducedMotion, touch);
  followLink();
  host.engage(0);
  frame(Number(document.timeline.currentTime));
  if (!program) return;
  for (const listen of [listenToKeys, listenToMouse, listenToTouches, listenToPage, watchLevel]) listen();
  element('notice').hidden = true;
  if (!embedded) stage.focus();
  window.gloomcast = Object.freeze({
    state: () => ask('state'),
    hash: () => ask('hash'),
    /** @param {{level: string, width: number, height: number, at?: [number, number][]}} job */
    async bench({ level, width, height, at = [] }) {
      const positions = Float64Array.from(at.flatMap(([x, y]) => [x, y]));
      return ask('bench', String(level), Number(width), Number(height), new Uint8Array(positions.buffer));
    },
  });
}

if (obstacle()) stop(obstacle(), '');
else start().catch((error) => stage.hidden || stop('The game could not start. The file may be damaged.', error));
