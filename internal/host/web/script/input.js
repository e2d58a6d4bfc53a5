// Passes keys, the mouse, touches and pads to Go.

import { embedded, stage, typing } from './page.js';
import { call } from './go.js';
import { wakeSoundByPad } from './sound.js';

/**
 * Sends an input event, and reports whether the game has a use for it.
 * @param {string} kind
 * @param {{id?: number, x?: number, y?: number, code?: string, text?: string}} fields
 */
const send = (kind, { id = 0, x = 0, y = 0, code = '', text = '' } = {}) =>
  call('handle', kind, id, x, y, code, text) !== 0;

/** @type {(event: Event, used: boolean) => void} */
const claim = (event, used) => void (used && event.preventDefault());
/** @param {MouseEvent} event */
const position = (event) => ({ x: event.clientX * devicePixelRatio, y: event.clientY * devicePixelRatio });

/**
 * Returns the letter by which a key makes a shortcut, in lower case. In a script other than Latin it goes by position.
 * @param {KeyboardEvent} event
 */
export function shortcutLetter(event) {
  const foreign = /^\P{ASCII}$/u.test(event.key);
  return (foreign ? event.code.replace('Key', '') : event.key).toLowerCase();
}

export function listenToKeys() {
  /** @type {Set<string>} */
  const held = new Set();
  /** @param {string} code */
  const release = (code) => held.delete(code) && send('keyUp', { code });
  /** @param {KeyboardEvent} event A phone's keyboard gives no code, and names only its editing keys. */
  const codeOf = (event) => event.code || (['Enter', 'Backspace'].includes(event.key) ? event.key : '');

  addEventListener('keydown', (event) => {
    const code = codeOf(event);
    const shortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
    const letter = shortcut ? shortcutLetter(event) : '';
    if (letter === 'z' || letter === 'y') {
      const command = letter === 'z' && !event.shiftKey ? 'Undo' : 'Again';
      claim(event, send('keyDown', { code: command }));
      send('keyUp', { code: command });
    }
    if (!code || shortcut || event.isComposing) return;
    const printed = [...event.key].length === 1 ? event.key : '';
    held.add(code);
    claim(event, printed !== '' && send('typed', { text: printed }));
    claim(event, send('keyDown', { code, text: event.shiftKey || event.altKey ? '' : printed }));
  });
  addEventListener('keyup', (event) => {
    claim(event, release(codeOf(event)));
    if (event.key === 'Meta') held.forEach(release); // macOS reports no release while Command is down
  });
  addEventListener('paste', (event) => claim(event, send('typed', { text: event.clipboardData?.getData('text') })));

  navigator.keyboard?.getLayoutMap().then(
    (layout) => layout.forEach((text, code) => send('keyLabel', { code, text })),
    () => {}, // a frame may not ask, so labels are learnt as keys are pressed
  );
}

let lockWanted = false;
let lockAnswersByPromise = false;
let lockSetAside = false;

export async function lockPointer() {
  lockWanted = true;
  try {
    const raw = stage.requestPointerLock({ unadjustedMovement: true });
    lockAnswersByPromise = raw !== undefined;
    await raw?.catch((error) => (error.name === 'NotSupportedError' ? stage.requestPointerLock() : Promise.reject(error)));
  } catch {
    send('lockRefused');
  }
}

export function unlockPointer() {
  lockWanted = false;
  document.exitPointerLock?.();
}

/**
 * Keeps the pointer lock through a change that would end it, which the game would take for Esc. A browser gives back,
 * with no gesture, a lock that the page itself let go.
 * @param {() => Promise<void>} change
 */
export async function keepLockThrough(change) {
  if (!document.pointerLockElement) return change();
  lockSetAside = true;
  document.exitPointerLock();
  try {
    await change();
  } finally {
    if (lockWanted) await lockPointer();
    else send('lockLost');
    lockSetAside = false;
  }
}

export function listenToMouse() {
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
    if (!event.ctrlKey) claim(event, send('wheel', { y: notches }));
  }, { passive: false });
  stage.addEventListener('contextmenu', (event) => event.preventDefault());

  document.addEventListener('pointerlockchange', () => {
    if (document.pointerLockElement && !lockWanted) document.exitPointerLock(); // it came after the game had moved on
    else if (document.pointerLockElement) send('lockGained');
    else if (!lockSetAside) send('lockLost');
  });
  document.addEventListener('pointerlockerror', () => lockAnswersByPromise || send('lockRefused'));
}

export function listenToTouches() {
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
/** @type {Set<number>} The pads that the game has been told are raw. */
const rawPads = new Set();

export function pollPads() {
  let pads;
  try {
    pads = focused ? navigator.getGamepads() : [];
  } catch {
    return; // a frame's policy can forbid pads
  }
  for (const pad of pads) if (pad) pollPad(pad);
}

/** @param {Gamepad} pad */
function pollPad(pad) {
  const id = pad.index;
  if (pad.mapping === '' && !rawPads.has(id)) {
    rawPads.add(id);
    send('padRaw', { id, text: pad.id });
  }
  pad.buttons.forEach((button, y) => send('padButton', { id, x: button.value, y }));
  pad.axes.forEach((x, y) => send('padAxis', { id, x, y }));
  if (pad.buttons.some((button) => button.value > 0.5)) wakeSoundByPad();
}

export function listenToFocus() {
  addEventListener('gamepaddisconnected', ({ gamepad }) => {
    rawPads.delete(gamepad.index);
    send('padGone', { id: gamepad.index });
  });
  addEventListener('focus', () => (focused = true));
  addEventListener('blur', () => {
    focused = false;
    send('focusLost');
  });
}
