// The page's own elements, and the text that the script puts in them.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @returns {T}
 */
export const element = (id) => /** @type {T} */ (document.getElementById(id));
export const stage = element('stage');
export const typing = /** @type {HTMLTextAreaElement} */ (element('typing'));
export const levelSource = element('level').dataset;
export const embedded = window.parent !== window;
export const noWasm = 'noWasm' in element('program').dataset; // the program has been translated into JavaScript
export const encoder = new TextEncoder();
export const decoder = new TextDecoder();

/** @type {(id: string, text: string) => void} A screen reader repeats text that is set again. */
export function setText(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}
