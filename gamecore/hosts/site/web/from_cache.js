// Answers from the cache: at once for files whose names change with their content, and for all
// others only if the server does not or cannot, so that a new build is seen straight away.
const SITE_ROOT = new URL(location.href.replace(/(lite\/service-worker|offline)\.js.*/, ""));
const SITE_CACHE = `gamecore ${SITE_ROOT.pathname}`;
const PATIENCE_MS = 4000;

const isLasting = (name) => /^static\/|\.[0-9a-f]{7,}\.js$/.test(name);
const isOutage = ({ status }) => status >= 500 || status === 408 || status === 429;

async function answer(request, name) {
  const cache = await caches.open(SITE_CACHE).catch(() => null);
  const kept = await cache?.match(new URL(name, SITE_ROOT)).catch(() => null);
  const lasting = isLasting(name);
  if (kept && lasting) return kept;
  const fetched = fetch(request);
  if (!kept) {
    const response = await fetched;
    if (lasting && response.status === 200) await cache?.put(new URL(name, SITE_ROOT), response.clone()).catch(() => {});
    return response;
  }
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fetched.then((response) => (isOutage(response) ? kept : response), () => kept), late]);
}

// A forced reload leaves a page without its worker, and the lab's Python cannot start like that.
addEventListener("message", ({ data }) => data === "claim" && clients.claim());

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const ours = `${origin}${pathname}`.startsWith(SITE_ROOT.href) && event.request.method === "GET";
  if (!ours || /\/api\/(drive|stdin|service-worker)/.test(pathname)) return;
  const name = pathname.slice(SITE_ROOT.pathname.length).replace(/(^|\/)$/, "$1index.html");
  event.stopImmediatePropagation();
  event.respondWith(answer(event.request, name));
});
