// Keeps one version of the site for offline play. The build defines VERSION and FILES above.
/* global VERSION, FILES */

// Other sites may share this origin, and so its caches.
const PREFIX = `ludo ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

// The app says so when one of these is missing, and plays on: the languages, the puzzles and Expert's weights.
const isOptional = (path) => /\.(txt|bin)$/.test(path);
const OPTIONAL_MS = 8000;

// The hash makes a half-published, stale or cut file fail.
const request = (path, cache) => new Request(path, { integrity: FILES[path], cache });

async function keep(path) {
  const store = await caches.open(CACHE);
  if (await store.match(path, { ignoreVary: true })) return;
  // The page has just fetched the program, but the HTTP cache may have kept a bad copy of it.
  await store.add(request(path, path.startsWith("app-") ? "default" : "reload")).catch(() => store.add(request(path, "reload")));
}

// What fails or stalls now is asked for again at the next visit.
function keepOptional() {
  const kept = Promise.allSettled(Object.keys(FILES).filter(isOptional).map(keep));
  return Promise.race([kept, new Promise((resolve) => setTimeout(resolve, OPTIONAL_MS))]);
}

async function download() {
  const paths = Object.keys(FILES);
  await Promise.all(paths.filter((path) => !isOptional(path)).map(keep));
  await keepOptional();
  // The app falls back on English alone, and an update must not cost a family its own language.
  const isNeeded = (path) => (self.registration.active ? /\/(?!puzzles)[\w-]+\.txt$/ : /\/en\.txt$/).test(path);
  await Promise.all(paths.filter(isNeeded).map(keep));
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
self.addEventListener("fetch", (event) => {
  event.respondWith(answer(event.request));
  if (event.request.mode === "navigate") event.waitUntil(keepOptional());
});
