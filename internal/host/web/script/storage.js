// Keeps Go's files in localStorage.

import { encoder } from './page.js';
import { bytesAt, textAt } from './go.js';

const STORAGE_PREFIX = 'gloomcast/'; // every file:// page shares one storage
const [MISSING, BLOCKED, FULL] = [-1, -2, -3];

let loadedItem = new Uint8Array();

/** @type {Record<string, (...args: number[]) => number | void>} */
export const storage = {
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
