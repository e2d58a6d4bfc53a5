// What a translated module starts with. The names that it uses most have one letter.
/* eslint no-unused-vars: off -- the translation follows */

// All the memory is reserved at once, so that the views are constants. A system commits only what is touched.
const PAGE = 65536;
const MAX_PAGES = 6144;
const buffer = new ArrayBuffer(MAX_PAGES * PAGE);
const V = new DataView(buffer);
const B = new Uint8Array(buffer);
const C = new Int8Array(buffer);
const I = new Int32Array(buffer);
const F = new Float32Array(buffer);
const D = new Float64Array(buffer);
const M = Math.imul;
const R = Math.fround;
let pages = 0;

// A function that gives a 64-bit integer returns its low half, and leaves its high half in K[1].
const K = new Int32Array(2);
const bigK = new BigInt64Array(K.buffer);

// Each segment is an address, a colon, its bytes in base 64 and a space.
function begin(initialPages, segments) {
  pages = initialPages;
  for (const segment of segments.split(' ').slice(0, -1)) {
    const [address, base64] = segment.split(':');
    const [at, data] = [Number(address), atob(base64)];
    for (let i = 0; i < data.length; i++) B[at + i] = data.charCodeAt(i);
  }
}

function trap() {
  throw new Error('unreachable');
}

function grow(more) {
  return pages + (more >>> 0) > MAX_PAGES ? -1 : (pages += more) - more;
}

// Most copies and fills are a few words, for which a loop is quicker than a call into the browser.
const SHORT = 128;

function copy(to, from, length) {
  if (length > SHORT || (to | from | length) & 3 || (to > from && to < from + length)) {
    B.copyWithin(to, from, from + length);
  } else {
    for (let i = 0; i < length; i += 4) I[(to + i) >> 2] = I[(from + i) >> 2];
  }
}

function fill(to, byte, length) {
  if (length > SHORT || (to | length) & 3 || byte) B.fill(byte, to, to + length);
  else for (let i = 0; i < length; i += 4) I[(to + i) >> 2] = 0;
}

const ctz = (n) => (n ? 31 - Math.clz32(n & -n) : 32);

function popcnt(n) {
  let count = 0;
  for (; n; n &= n - 1) count++;
  return count;
}

function rotate(lo, hi, count) {
  const low = count & 32 ? hi : lo;
  const high = count & 32 ? lo : hi;
  K[1] = (high << count) | (low >>> 1 >>> ~count);
  return (low << count) | (high >>> 1 >>> ~count);
}

// Below 2^52, floats divide whole numbers exactly enough. Above, BigInt does.
const exact = (hi) => hi >= -0x100000 && hi < 0x100000;
const toFloat = (lo, hi) => hi * 2 ** 32 + (lo >>> 0);
const toBig = (lo, hi) => (BigInt(hi) << 32n) + BigInt(lo >>> 0);

function fromFloat(whole) {
  K[1] = Math.floor(whole / 2 ** 32);
  return whole | 0;
}

function fromBig(n) {
  bigK[0] = n;
  return K[0];
}

// The high halves may be signed or unsigned.
function divide(a, aHi, b, bHi) {
  if (exact(aHi) && exact(bHi)) return fromFloat(Math.trunc(toFloat(a, aHi) / toFloat(b, bHi)));
  return fromBig(toBig(a, aHi) / toBig(b, bHi));
}

function remainder(a, aHi, b, bHi) {
  if (!exact(aHi) || !exact(bHi)) return fromBig(toBig(a, aHi) % toBig(b, bHi));
  const x = toFloat(a, aHi);
  const y = toFloat(b, bHi);
  return fromFloat(x - Math.trunc(x / y) * y);
}

const divideUnsigned = (a, aHi, b, bHi) => divide(a, aHi >>> 0, b, bHi >>> 0);
const remainderUnsigned = (a, aHi, b, bHi) => remainder(a, aHi >>> 0, b, bHi >>> 0);

function truncate(x) {
  if (!(Math.abs(x) < 2 ** 31)) return truncateLarge(x);
  K[1] = (x | 0) >> 31;
  return x | 0;
}

const truncateLarge = (x) => (x >= 2 ** 63 ? fromBig(2n ** 63n - 1n) : fromFloat(Math.trunc(Math.max(x, -(2 ** 63)))));
const truncateUnsigned = (x) => (x >= 2 ** 64 ? fromBig(-1n) : fromFloat(Math.trunc(Math.max(x, 0))));

// Returns a float that rounds to the same float32 as the integer: bits that would be lost become one that is kept.
const roundable = (lo, hi) => toFloat(exact(hi) || !(lo & 0xfff) ? lo : (lo & ~0xfff) | 0x800, hi);

function nearest(x) {
  const rounded = Math.round(x); // a tie goes up, and should go to the even side
  return rounded - x === 0.5 && rounded % 2 ? rounded - 1 : rounded;
}

const copysign = (x, sign) => (sign < 0 || Object.is(sign, -0) ? -Math.abs(x) : Math.abs(x));
