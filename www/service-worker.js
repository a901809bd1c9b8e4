// Keeps one whole release of the game, or of its editor, for use offline.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {{ version: string, files: string[] }} */
// @ts-expect-error The build fills this in.
const { version, files } = RELEASE;

const { scope } = worker.registration;
/** Several copies of the game may share an origin, and so its caches. */
const PREFIX = `tilefall ${scope} `;
const CACHE = PREFIX + version;
const PAGE = `${scope}index.html`;
const ASSETS = files.map((name) => scope + name);
/** How long a slow network may hold up a game that is already here, in milliseconds. */
const PATIENCE = 2000;
/** The header that marks a file of the release before. */
const INHERITED = "tilefall-inherited";

/** @param {string} url */
const isNamedByContent = (url) => ["tilefall-", "coach/"].some((it) => url.startsWith(scope + it));

/**
 * The page is asked for by its file's name, since a folder's address may lead anywhere.
 * @param {Cache} cache
 */
async function keepPage(cache) {
  const response = await fetch(PAGE, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${PAGE} answered ${response.status}`);
  // A browser refuses to open a response that came by a redirect, but not a copy of it.
  await cache.put(PAGE, new Response(response.body, response));
}

async function keepRelease() {
  // A file that is named by its content cannot be stale, and the page has just downloaded it.
  const request = (/** @type {string} */ url) =>
    new Request(url, { cache: isNamedByContent(url) ? "force-cache" : "no-cache" });
  const cache = await caches.open(CACHE);
  await Promise.all([cache.addAll(ASSETS.map(request)), keepPage(cache)]);
  // The folder's address may be the host's own page, or none.
  const ask = async (/** @type {string} */ url) =>
    noteAgreement(url, await fetch(url, { cache: "no-cache", redirect: "manual" }));
  await Promise.allSettled([scope, PAGE].map(ask));
  await worker.skipWaiting();
}

/**
 * A game that is still open may yet need a world or the coach of its own release. So those are kept
 * for one release more, and a new one need not wait for it to close.
 * @param {string} name
 */
async function inheritFrom(name) {
  const [old, cache] = await Promise.all([caches.open(name), caches.open(CACHE)]);
  const isLate = (/** @type {Request} */ { url }) => /\.txt$|\/coach\/[^/]+$/.test(url);
  for (const request of (await old.keys()).filter(isLate)) {
    const response = await old.match(request);
    if (!response || response.headers.has(INHERITED) || ASSETS.includes(request.url)) continue;
    const copy = new Response(response.body, response);
    copy.headers.set(INHERITED, "1");
    await cache.put(request, copy);
  }
}

async function dropOldReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => inheritFrom(name).finally(() => caches.delete(name))));
  await worker.clients.claim();
}

/** @param {string} url */
const kept = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });

/** The entry that says that the server last gave the kept page at this address. @param {string} url */
const agreement = (url) => `${url}?agrees`;

/** @param {string} url @param {Response} fresh The server's answer for it. */
async function noteAgreement(url, fresh) {
  const [cache, own] = await Promise.all([caches.open(CACHE), kept(PAGE)]);
  const agrees = fresh.ok && (await fresh.text()) === (await own?.text());
  await (agrees ? cache.put(agreement(url), new Response()) : cache.delete(agreement(url)));
}

/**
 * The kept page at once, unless the player reloads or the server was last seen to have another. It
 * also stands in when the server fails or is slow.
 * @param {FetchEvent} event @param {string} url
 */
async function page(event, url) {
  const { request } = event;
  const fresh = fetch(request, { cache: "no-cache" });
  event.waitUntil(fresh.then((response) => noteAgreement(url, response.clone())).catch(() => {}));
  const isReload = ["no-cache", "reload"].includes(request.cache);
  const own = !isReload && (await kept(agreement(url))) && (await kept(PAGE));
  if (own) return own;
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  return response && response.status < 400 ? response : ((await kept(PAGE)) ?? fresh);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [url] = request.url.split(/[?#]/);
  if (request.method !== "GET") return;
  if (url === scope || url === PAGE) event.respondWith(page(event, url));
  else if (ASSETS.includes(url) || isNamedByContent(url))
    event.respondWith(kept(url).then((hit) => hit ?? fetch(request)));
});
