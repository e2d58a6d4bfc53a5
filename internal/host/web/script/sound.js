// Plays the samples that Go mixes.

import { call, memory } from './go.js';

export const SAMPLE_RATE = 48000;

/** @type {AudioContext | undefined} */
let audio;
let queuedUntil = 0; // in samples, on the audio clock
let lastFrame = 0;
let longestFrame = 0; // in seconds, slowly forgotten

// Only a gesture may start sound, and a phone call can stop it again.
export function wakeSound() {
  if (!window.AudioContext) return;
  audio ??= new AudioContext({ sampleRate: SAMPLE_RATE });
  if (audio.state !== 'running') audio.resume().catch(() => {}); // the next gesture tries again
}

/** @param {number} now Queues just enough sound to last until the next frame, even if that is late. */
export function queueSound(now) {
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
