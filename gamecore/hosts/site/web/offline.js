
// Fills that cache with the whole site, and takes out what a new build no longer has.
const FILES = "__FILES__";
const MARK = "gamecore-mark";
const AT_ONCE = 4;

async function keep(cache, name) {
  const url = new URL(name, SITE_ROOT);
  const kept = await cache.match(url);
  if (kept && (isLasting(name) || kept.headers.get(MARK) === FILES[name])) return;
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const headers = { "content-type": response.headers.get("content-type"), [MARK]: FILES[name] };
  await cache.put(url, new Response(await response.blob(), { headers }));
}

async function fill() {
  const [cache, names] = [await caches.open(SITE_CACHE), Object.keys(FILES)];
  const work = async () => {
    while (names.length) await keep(cache, names.pop());
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

// Once every page of the old build is closed. A worker that took over sooner could cut off a page
// in mid-load, and the old one answers from the same cache meanwhile.
async function tidy() {
  await clients.claim();
  if (registration.installing) return; // A still newer build is filling the cache.
  const cache = await caches.open(SITE_CACHE);
  const wanted = new Set(Object.keys(FILES).map((name) => new URL(name, SITE_ROOT).href));
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url) && !request.url.includes("/completion-")) await cache.delete(request);
  }
}

addEventListener("install", (event) => event.waitUntil(fill()));
addEventListener("activate", (event) => event.waitUntil(tidy()));
