// Plays the samples that Go mixes.

import { call, memory } from './go.js';

export const SAMPLE_RATE = 48000;

/** @type {AudioContext | undefined} */
let audio;
let queuedUntil = 0; // in samples, on the audio clock
let lastFrame = 0;
let longestFrame = 0; // in seconds, slowly forgotten
let lastClock = 0;
let stalledFor = 0; // seconds for which the audio clock has stood while it claims to run
let padAskedAt = -Infinity;
let toldHowToWake = false;

// Only a gesture may start sound, and a phone call can stop it again.
export function wakeSound() {
  if (!window.AudioContext) return;
  // After another app has played, iOS can leave a context running with its clock stopped. Only a new one is heard.
  if (stalledFor > 1) {
    audio?.close();
    audio = undefined;
    queuedUntil = stalledFor = 0;
  }
  if (navigator.audioSession) navigator.audioSession.type = 'playback'; // or an iPhone's silent switch mutes the game
  audio ??= new AudioContext({ sampleRate: SAMPLE_RATE });
  if (audio.state !== 'running') audio.resume().catch(() => {}); // the next gesture tries again
}

// Some browsers take a pad's button for a gesture. In the others, the player is told once what they do take.
export function wakeSoundByPad() {
  const patience = 2000; // milliseconds
  if (lastFrame - padAskedAt < patience) return;
  padAskedAt = lastFrame;
  wakeSound();
  setTimeout(() => {
    if (toldHowToWake || audio?.state !== 'suspended') return;
    toldHowToWake = true;
    call('notify', 'For sound, press a key, click or tap once. This browser does not start it for a pad');
  }, patience);
}

/** @param {number} now Queues just enough sound to last until the next frame, even if that is late. */
export function queueSound(now) {
  const elapsed = Math.min((now - lastFrame) / 1000, 0.15);
  longestFrame = Math.max(elapsed, longestFrame * 0.98);
  lastFrame = now;
  if (audio?.state !== 'running') return;
  stalledFor = audio.currentTime === lastClock ? stalledFor + elapsed : 0;
  lastClock = audio.currentTime;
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
