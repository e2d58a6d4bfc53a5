// Keeps Go's files in localStorage.

import { embedded, encoder } from './page.js';
import { bytesAt, textAt } from './go.js';

const STORAGE_PREFIX = 'gloomcast/'; // every file:// page shares one storage
const [MISSING, BLOCKED, FULL] = [-1, -2, -3];

const webKit = navigator.vendor.startsWith('Apple');

let loadedItem = new Uint8Array();
let askedToPersist = false;

/** @type {(use: () => number | void) => number} Returns what a use of the storage does, or why it failed. */
function attempt(use) {
  try {
    return use() ?? 0;
  } catch (error) {
    return error instanceof DOMException && error.name === 'QuotaExceededError' ? FULL : BLOCKED;
  }
}

/** @param {string | null} text */
function load(text) {
  if (text === null) return MISSING;
  loadedItem = encoder.encode(text);
  return loadedItem.length;
}

/**
 * Asks the browser not to evict the storage. Safari, which does so after a week, answers by itself. Firefox asks the
 * player, so elsewhere this waits for a named save or a draft, and never interrupts a fight.
 * @param {string} name of the item being stored
 */
function askToPersist(name) {
  if (askedToPersist || !(webKit || /^(slot|draft)-/.test(name))) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {}); // a frame, or a page that is not served securely, cannot ask
}

/** A frame cannot learn the top page's site, so any other origin counts. */
function inAnotherSite() {
  return embedded && [...location.ancestorOrigins].some((origin) => origin !== location.origin);
}

/** @type {Record<string, (...args: number[]) => number | void>} */
export const storage = {
  loadItem: (name, length) => attempt(() => load(localStorage.getItem(STORAGE_PREFIX + textAt(name, length)))),
  listItems: () => attempt(() => {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(STORAGE_PREFIX));
    return load(keys.map((key) => key.slice(STORAGE_PREFIX.length)).join('\n'));
  }),
  takeItem(to) {
    bytesAt(to, loadedItem.length).set(loadedItem);
  },
  storeItem: (name, nameLength, text, textLength) => attempt(() => {
    localStorage.setItem(STORAGE_PREFIX + textAt(name, nameLength), textAt(text, textLength));
    askToPersist(textAt(name, nameLength));
  }),
  removeItem: (name, length) => attempt(() => localStorage.removeItem(STORAGE_PREFIX + textAt(name, length))),
  itemsFleeting: () => Number(webKit && inAnotherSite()),
};
