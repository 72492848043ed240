// What the browser keeps of the site and of the pupils' work, for page.js and lab.js. The worker
// must not open IndexedDB: Safari freezes the worker of a page that is left in mid-write, and all
// later pages then wait for ever.
const BLOCKED_AFTER_MS = 15_000;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// A blocked store gives no error. It just never answers.
const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(reject, BLOCKED_AFTER_MS, new Error("The browser's storage does not answer."));
  });

async function openStore(root) {
  const opening = indexedDB.open(`gamecore ${root.pathname}`, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("pieces", { keyPath: "name" });
  const database = await outcome(opening);
  return (mode) => database.transaction("pieces", mode).objectStore("pieces");
}

function keepWorkOf(worker, root, unkept) {
  let store;
  const read = async () => {
    const opened = await openStore(root);
    const pieces = await outcome(opened("readonly").getAll());
    store = opened; // Only now, or a new pupil would be written over work that could not be read.
    return pieces;
  };
  const write = async (piece) => {
    const pieces = store("readwrite");
    pieces.transaction.onabort = unkept;
    if (piece.content) pieces.put(piece);
    else pieces.delete(piece.name);
    pieces.transaction.commit(); // The page may be left at any moment.
  };
  worker.addEventListener("message", async ({ data }) => {
    const { piece, wantsPieces } = data?.gamecore ?? {};
    if (piece) write(piece).catch(unkept);
    if (wantsPieces) worker.postMessage({ gamecore: (await read().catch(unkept)) ?? [] });
  });
}

// Without that promise a browser may clear the site, as Safari does after a week.
async function askToKeep(remind) {
  const granted = navigator.storage?.persist?.().catch(() => false);
  // Firefox asks the pupil, who may never answer.
  if (!(await Promise.race([granted, pause(BLOCKED_AFTER_MS)]))) remind();
}

// The lab needs JupyterLite's own worker, at this very address, and offline it cannot be fetched.
function keepForOffline(root) {
  for (const script of ["offline.js", "lite/service-worker.js?enableCache=false"]) {
    (async () => navigator.serviceWorker.register(new URL(script, root)))().catch(() => {});
  }
}

// A browser may have kept this page from before the site was built again.
async function reloadIfOutdated(root, own) {
  const { build } = await (await fetch(new URL("gamecore-site.json", root), { cache: "no-cache" })).json();
  if (!build || build === own || sessionStorage.getItem(location.pathname) === build) return;
  sessionStorage.setItem(location.pathname, build);
  location.reload();
}

