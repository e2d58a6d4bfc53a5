// The installed game's service worker. It keeps one release's files, and serves them whether or not there is a network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Other copies of the game may be on the same origin, each in a folder of its own.
const PREFIX = `gloomcast ${worker.registration.scope} `;
const CACHE = `${PREFIX}RELEASE_DIGEST`;
const FILES = ['./', 'manifest.webmanifest', 'icon-192.png', 'icon-512.png'];

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: 'reload' })));
  await worker.skipWaiting(); // a page that is open asks for nothing more, so it cannot mix two releases
}

async function dropOldReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, '').replace(/\/index\.html$/, '/');
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
