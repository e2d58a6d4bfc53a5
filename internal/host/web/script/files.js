// Files, links and the clipboard, in both directions.

import { element, levelSource } from './page.js';
import { call } from './go.js';

export const picker = /** @type {HTMLInputElement} */ (element('picker'));

/** @type {(name: string, contents: Blob | null) => void} */
export function download(name, contents) {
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
export async function copy(what, text) {
  try {
    await navigator.clipboard.writeText(text);
    call('notify', `The ${what} is on the clipboard`);
  } catch {
    prompt(`Copy this ${what}:`, text); // a frame, or a page that is not served securely, has no clipboard
  }
}

export function followLink() {
  if (location.hash.startsWith('#gloom')) call('follow', location.hash);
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
    const text = prompt('Paste the level code here:');
    if (text) call('paste', text);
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
