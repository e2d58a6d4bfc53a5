// The browser's half of the host: raw input goes in; pixels, sound and requests come out. Package web describes the
// calls. This file holds those that Go makes, the frame, and the start.

import { decoder, element, embedded, levelSource, noWasm, setText, stage } from './page.js';
import { unpack } from './unpack.js';
import { answers, ask, bytesAt, call, pending, program, runGo, stop, textAt } from './go.js';
import { storage } from './storage.js';
import { network } from './network.js';
import {
  copy, copyText, followLink, listenToFiles, offerReplay, picker, readClipboard, saveFile, watchLevel,
} from './files.js';
import { measureWindow, present, savePhoto } from './picture.js';
import { SAMPLE_RATE, queueSound, wakeSound } from './sound.js';
import {
  keepLockThrough, listenToFocus, listenToKeys, listenToMouse, listenToTouches, lockPointer, pollPads, unlockPointer,
} from './input.js';
import { field, listenToTyping, showKeyboard } from './typing.js';

/** @type {Record<string, (...args: number[]) => number | void>} */
const host = {
  ...answers,
  ...storage,
  ...network,
  ...field,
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
};

/** @type {Record<string, (name: string, data: Uint8Array<ArrayBuffer>) => void>} */
const requests = {
  lockPointer,
  unlockPointer,
  showKeyboard,
  savePhoto,
  readClipboard,
  toggleFullscreen,
  saveFile,
  offerReplay,
  openFile: () => picker.click(),
  copyText: (_, text) => copyText(decoder.decode(text)),
  copyCode: (_, code) => copy('code', decoder.decode(code)),
  copyResult: (_, line) => copy('result', decoder.decode(line)),
  copyInvitation: (_, link) => copy('link', decoder.decode(link)),
  setFragment: (_, fragment) => history.replaceState(null, '', location.href.split('#')[0] + decoder.decode(fragment)),
  copyLink: (_, code) => copy('link', `${location.href.split('#')[0]}#${decoder.decode(code)}`),
};

async function toggleFullscreen() {
  const whole = document.documentElement;
  if (!whole.requestFullscreen) return void call('notify', 'This browser has no fullscreen'); // an iPhone's
  try {
    await (document.fullscreenElement ? keepLockThrough(() => document.exitFullscreen()) : whole.requestFullscreen());
  } catch {
    call('notify', 'The browser refused fullscreen');
  }
}

function listenToPage() {
  addEventListener('beforeunload', (event) => call('unsaved') && event.preventDefault());
  addEventListener('pagehide', () => call('suspend'));
  document.addEventListener('visibilitychange', () => document.hidden && call('suspend'));
  for (const gesture of ['keydown', 'mousedown', 'touchend']) addEventListener(gesture, wakeSound);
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

async function start() {
  await runGo(host);
  const [reducedMotion, touch] = ['(prefers-reduced-motion)', '(pointer: coarse)'].map((q) => matchMedia(q).matches);
  ask('start', levelSource.name ?? '', unpack('level'), SAMPLE_RATE, reducedMotion, touch);
  followLink();
  host.engage(0);
  frame(Number(document.timeline.currentTime));
  if (!program) return;
  for (const listen of [listenToKeys, listenToMouse, listenToTouches, listenToFocus, listenToFiles, listenToPage]) listen();
  listenToTyping();
  watchLevel();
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
