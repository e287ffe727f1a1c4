// Keeps one whole version of the site for offline play. The build defines VERSION and FILES above.
/* global VERSION, FILES */

// Other sites may share this origin, and so its caches.
const PREFIX = `ludo ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

// The hash makes a half-published, stale or cut file fail the whole version.
const request = (path, cache) => new Request(path, { integrity: FILES[path], cache });

async function download() {
  const paths = Object.keys(FILES);
  const store = await caches.open(CACHE);
  // The page has just fetched the program, but the HTTP cache may have kept a bad copy of it.
  await store
    .addAll(paths.map((path) => request(path, path.startsWith("app-") ? "default" : "reload")))
    .catch(() => store.addAll(paths.map((path) => request(path, "reload"))));
  // Open pages go on as they are. The next start gets this version.
  await self.skipWaiting();
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // The version before this one stays, for a page that is loading it at this moment.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request) {
  const path = new URL(request.url).pathname.slice(new URL(self.registration.scope).pathname.length);
  const options = { ignoreSearch: true, ignoreVary: true };
  const key = path === "index.html" ? "./" : request;
  const own = await caches.match(key, { ...options, cacheName: CACHE });
  // Each version's program has a folder of its own, so an older cache can only give the right file.
  return own ?? (path.startsWith("app-") ? await caches.match(key, options) : null) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(download()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
