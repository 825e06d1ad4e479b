// Serves the web app from a cache. Saves live in local storage, which an update does not touch.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// The packer fills in both. A new version changes this file, which is how the browser learns of an update.
const FILES = "{files}".split(" ").map((name) => scope + name);
// Games in other folders of the same site share its caches.
const FAMILY = `memory-match ${scope} `;
const CACHE = `${FAMILY}{version}`;

/** @param {string} address */
async function store(address) {
  const response = await fetch(address, { cache: "reload" });
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  // A copy forgets any redirect, which would make the response unfit for opening a page.
  await (await caches.open(CACHE)).put(address, new Response(response.body, response));
}

async function dropEarlierVersions() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

// An open game is one file that is already loaded, so a new version need not wait for it to close.
worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(FILES.map(store)).then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (event) => event.waitUntil(dropEarlierVersions()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0].replace(/\/$/, "/index.html");
  if (FILES.includes(address)) {
    event.respondWith(caches.match(address, { cacheName: CACHE }).then((found) => found ?? fetch(event.request)));
  }
});
