// Files, links and the clipboard, in both directions.

import { decoder, element, embedded, levelSource } from './page.js';
import { call } from './go.js';
import { revealField } from './typing.js';

export const picker = /** @type {HTMLInputElement} */ (element('picker'));

/**
 * A frame may forbid downloads, and a page is told nothing of it. So in one, no file is promised.
 * @type {(name: string, contents: Blob | null) => void}
 */
export function download(name, contents) {
  if (!contents) {
    call('notify', `The browser could not make ${name}`);
    return;
  }
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  call('notify', embedded ? `Asked for ${name}, which this frame may forbid` : `Downloading ${name}`);
}

/** @type {(name: string, text: Uint8Array<ArrayBuffer>) => void} */
export function saveFile(name, text) {
  download(name, new Blob([text], { type: 'application/octet-stream' }));
  if (embedded) offer('The file', `If no file came, copy this into one called ${name}`, decoder.decode(text));
}

/** @type {(name: string, text: Uint8Array<ArrayBuffer>) => void} Adds the replay to the notice of a fault. */
export function offerReplay(name, text) {
  Object.assign(element('replay'), { href: URL.createObjectURL(new Blob([text])), download: name });
  element('rescue').hidden = false;
}

/** @type {(title: string, note: string, text: string) => void} Shows a text for the user to copy. */
function offer(title, note, text) {
  call('offer', title, note, text);
  revealField();
}

const NO_CLIPBOARD = 'The browser keeps the clipboard from this page. Copy with its keys or its menu.';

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
export async function copy(what, text) {
  try {
    await navigator.clipboard.writeText(text);
    call('notify', `The ${what} is on the clipboard`);
  } catch {
    offer(`The ${what}`, NO_CLIPBOARD, text); // a frame, or a page that is not served securely, has none
  }
}

/** @param {string} text From the open field. */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    call('notify', 'Copied');
  } catch {
    call('notify', NO_CLIPBOARD);
    revealField();
  }
}

export function followLink() {
  if (/^#(gloom|room=)/.test(location.hash)) call('follow', location.hash);
}

/** Takes each new version of the level from "gloomcast serve --watch". */
export function watchLevel() {
  const { name = '', watch } = levelSource;
  if (!watch) return;
  new EventSource(watch).onmessage = ({ data }) =>
    call('reload', name, Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0)));
}

export async function readClipboard() {
  try {
    call('paste', await navigator.clipboard.readText());
  } catch {
    call('askForPaste');
    revealField();
  }
}

export function listenToFiles() {
  addEventListener('hashchange', followLink);
  picker.addEventListener('change', () => openFile(picker.files?.[0]).then(() => (picker.value = '')));
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    openFile(event.dataTransfer?.files[0]);
  });
}
