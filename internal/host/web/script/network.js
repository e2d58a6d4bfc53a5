// Carries Go's messages to the page's relay and back. Nothing here runs until the player chooses to play online.

import { encoder } from './page.js';
import { bytesAt, textAt } from './go.js';

const TOKEN_KEY = 'gloomcast/token';
const [NOTHING, DROPPED, NEVER_OPENED] = [0, -1, -2];

/**
 * @typedef {object} Line
 * @property {WebSocket} [socket]
 * @property {Uint8Array<ArrayBuffer>[]} unsent Until it opens.
 * @property {ArrayBuffer[]} received
 * @property {number} state What Go is told when nothing has been received.
 */

const relay = document.getElementById('relay')?.dataset;

/** @type {Map<number, Line>} */
const lines = new Map();
let dialled = 0;
let loaded = new Uint8Array();
let token = '';

const relayPage = () => new URL(relay && !('own' in relay) ? String(relay.page) : './', location.href);

/** @type {Record<string, () => string>} */
const texts = {
  release: () => String(relay?.release),
  page: () => (/^(127\.|localhost$|\[::1]$)/.test(relayPage().hostname) && invitation()) || relayPage().href,
  /** Session storage is the tab's own, and lasts through a reload. */
  token() {
    token ||= [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(16).padStart(8, '0')).join('');
    try {
      sessionStorage.setItem(TOKEN_KEY, (token = sessionStorage.getItem(TOKEN_KEY) ?? token));
    } catch {
      // Where storage is blocked, a reload is a new visitor.
    }
    return token;
  },
};

/** Returns the address by which other machines reach the relay, if it knows one. */
const invitation = () => (relay?.page?.includes('//127.') ? '' : String(relay?.page));

/** @type {(line: Line, code: string) => void} */
function open(line, code) {
  const socket = new WebSocket(`ws${relayPage().href.slice('http'.length)}relay?room=${code}`);
  let opened = false;
  line.socket = socket;
  socket.binaryType = 'arraybuffer';
  socket.onopen = () => {
    opened = true;
    for (const message of line.unsent.splice(0)) socket.send(message);
  };
  socket.onmessage = ({ data }) => data.byteLength && line.received.push(data);
  socket.onclose = () => (line.state = opened ? DROPPED : NEVER_OPENED);
}

/** @type {Record<string, (...args: number[]) => number | void>} */
export const network = {
  // A copy that was saved to a disk has left its server behind.
  hasRelay: () => Number(relay !== undefined && (!('own' in relay) || location.protocol.startsWith('http'))),
  loadRelayText: (name, length) => (loaded = encoder.encode(texts[textAt(name, length)]())).length,
  takeLoaded(to) {
    bytesAt(to, loaded.length).set(loaded);
  },
  dialRoom(code, length) {
    /** @type {Line} */
    const line = { unsent: [], received: [], state: NOTHING };
    try {
      open(line, textAt(code, length));
    } catch {
      line.state = NEVER_OPENED; // as when a secure page is given a relay that is not
    }
    lines.set(++dialled, line);
    return dialled;
  },
  sendMessage(number, at, length) {
    const line = lines.get(number);
    if (line?.socket?.readyState === WebSocket.OPEN) line.socket.send(bytesAt(at, length));
    else line?.unsent.push(bytesAt(at, length).slice());
  },
  loadMessage(number) {
    const line = lines.get(number);
    const message = line?.received.shift();
    return message ? (loaded = new Uint8Array(message)).length : (line?.state ?? DROPPED);
  },
  hangUp(number) {
    lines.get(number)?.socket?.close();
    lines.delete(number);
  },
};
