// Shows Go's frame, and tells it the size of the window.

import { element, stage } from './page.js';
import { call, memory, pixelsAt } from './go.js';
import { download } from './files.js';

const canvas = /** @type {HTMLCanvasElement} */ (element('view'));
const painter = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));

/** @type {ImageData | undefined} A view of Go's own frame. It goes empty when Go's memory grows. */
let frameView;
let frameScale = 0;
let photoName = '';

/** @type {(pixels: number, w: number, h: number, scale: number) => void} */
export function present(pixels, w, h, scale) {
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

export function measureWindow() {
  const all = stage.getBoundingClientRect();
  const safe = element('safe').getBoundingClientRect();
  const [w, h, ...insets] = [all.width, all.height, safe.top, all.right - safe.right, all.bottom - safe.bottom, safe.left]
    .map((length) => Math.round(length * devicePixelRatio));
  call('resize', Math.max(w, 1), Math.max(h, 1), devicePixelRatio, ...insets);
}

/** @param {string} name The file to save the next frame in. */
export const savePhoto = (name) => void (photoName = name);
