// Keeps an unseen textarea the same as the game's open text field, so that input methods, a phone's keyboard, the
// clipboard's keys and screen readers all work on a real one. The game counts places in bytes of UTF-8.

import { encoder, stage, typing } from './page.js';
import { call, pending, textAt } from './go.js';
import { shortcutLetter } from './input.js';

/** What an input method has yet to settle. */
let composition = '';
/** Whether the key that opened the field may still be down. */
let opening = false;

/** @type {Record<string, (...args: number[]) => void>} The calls by which Go describes the field. */
export const field = {
  mirrorField(title, titleLength, text, textLength, anchor, caret, readOnly, x, y, w, h) {
    const value = textAt(text, textLength);
    const [from, to] = [Math.min(anchor, caret), Math.max(anchor, caret)].map((bytes) => textAt(text, bytes).length);
    opening ||= typing.hidden === true;
    Object.assign(typing, { hidden: false, readOnly: readOnly !== 0, ariaLabel: textAt(title, titleLength) });
    const [left, top, width, height] = [x, y, w, h].map((pixels) => `${pixels / devicePixelRatio}px`);
    Object.assign(typing.style, { left, top, width, height });
    // Setting either, even to what it is, ends a composition.
    if (typing.value !== value) typing.value = value;
    if (typing.selectionStart !== from || typing.selectionEnd !== to) {
      typing.setSelectionRange(from, to, caret < anchor ? 'backward' : 'forward');
    }
  },
  closeField() {
    pending.push(() => {
      if (document.activeElement === typing) stage.focus({ preventScroll: true });
      Object.assign(typing, { hidden: true, className: '', value: '' });
    });
  },
};

export const showKeyboard = () => typing.focus({ preventScroll: true });

/** Lays the textarea over the game's field, where the browser's own menu can copy and paste though the page may not. */
export function revealField() {
  typing.className = 'revealed';
  showKeyboard();
}

function rewrite() {
  if (typing.hidden) return;
  const { value, selectionStart, selectionEnd, selectionDirection } = typing;
  const [from, to] = [selectionStart, selectionEnd].map((units) => encoder.encode(value.slice(0, units)).length);
  const [anchor, caret] = selectionDirection === 'backward' ? [to, from] : [from, to];
  const composing = value.endsWith(composition, selectionEnd) ? encoder.encode(composition).length : 0;
  call('rewrite', value, anchor, caret, composing);
}

/**
 * Shares out the keys. Only the game knows where its lines wrap, so it moves the caret. It also takes Enter, Escape,
 * undo and redo, as it does everywhere. The rest are the textarea's.
 * @param {KeyboardEvent} event
 */
function shareKey(event) {
  const { key, shiftKey, ctrlKey, altKey, metaKey } = event;
  const command = (ctrlKey || metaKey) && !altKey;
  const composing = event.isComposing || event.keyCode === 229; // Safari ends a composition before its last key
  opening &&= event.repeat;
  if (opening) {
    event.preventDefault();
  } else if (composing) {
    // It belongs to the input method.
  } else if (/^(Arrow|Page|Home|End|Tab)/.test(key) || (key === 'Enter' && command)) {
    event.preventDefault();
    call('stroke', key, +shiftKey | (+ctrlKey << 1) | (+altKey << 2) | (+metaKey << 3));
  } else if (['Enter', 'Escape', 'Shift'].includes(key) || (command && /^[yz]$/.test(shortcutLetter(event)))) {
    return;
  }
  event.stopPropagation();
}

export function listenToTyping() {
  typing.addEventListener('keydown', shareKey);
  typing.addEventListener('input', rewrite);
  typing.addEventListener('compositionupdate', ({ data }) => (composition = data));
  typing.addEventListener('compositionend', () => {
    composition = '';
    rewrite();
  });
  document.addEventListener('selectionchange', () => document.activeElement === typing && rewrite());
}
