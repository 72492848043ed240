// What the browser keeps of the site and of the pupils' work, for page.js and lab.js. The worker
// must not open IndexedDB: Safari freezes the worker of a page that is left in mid-write, and all
// later pages then wait for ever.
const BLOCKED_AFTER_MS = 15_000;
const TRY_AGAIN_MS = 2000;
const BREAK_MS = 600_000;
const SEAT = "2/seats/local";

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// A blocked store gives no error. It just never answers.
const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(reject, BLOCKED_AFTER_MS, new Error("The browser's storage does not answer."));
  });

// Its version stays 1: an open tab of an earlier site would block an upgrade for ever.
function openStore(root) {
  const opening = indexedDB.open(`gamecore ${root.pathname}`, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("pieces", { keyPath: "name" });
  return outcome(opening);
}

// Safari now and then drops a connection, so after a failure the next use makes a new one.
let connection;
async function using(root, mode, action) {
  try {
    return await action((await (connection ??= openStore(root))).transaction("pieces", mode).objectStore("pieces"));
  } catch (error) {
    connection = null;
    throw error;
  }
}

async function readAll(root) {
  const entries = await using(root, "readonly", (pieces) => outcome(pieces.getAll()));
  if (entries.some(({ name }) => /^[3-9]\//.test(name))) throw new Error("A newer site has written here.");
  return entries;
}

// One that is not there comes as its bare name.
const read = (root, names) =>
  using(root, "readonly", (pieces) => Promise.all(names.map(async (name) => (await outcome(pieces.get(name))) ?? { name })));

// The piece "code" names the storage with its pupil's files in the lab, and that goes with it.
const IS_CODE = /^2\/work\/\w+\/code(~|$)/;
const labOf = (entry) => (IS_CODE.test(entry?.name) ? JSON.parse(new TextDecoder().decode(entry.row.content)).files : undefined);
const labStorage = (root, files) => `JupyterLite Storage - ${root.pathname}lite/${files}`;

// A batch is what one of Python's transactions changed. It is dropped if another tab has deleted
// something that it needs. Returns the names that the writer must read again.
async function write(root, tabs, batches) {
  const [written, stale, labs] = [[], [], []];
  const change = async (pieces) => {
    const needed = new Set(batches.flatMap(({ needs }) => needs));
    const alive = new Set(await Promise.all([...needed].map((name) => outcome(pieces.getKey(name)))));
    let deletes = false;
    for (const { entries, needs } of batches) {
      const names = entries.map(({ name }) => name);
      if (!needs.every((name) => alive.has(name))) {
        stale.push(...needs, ...names);
        continue;
      }
      written.push(...names);
      for (const { name, row, owner, time } of entries) {
        // A file of format 1 stays if an earlier site's tab has changed it since it was taken in.
        if (time !== undefined && (await outcome(pieces.get(name)))?.time !== time) continue;
        if (row) {
          alive.add(name);
          pieces.put({ name, row, owner });
        } else {
          if (IS_CODE.test(name)) labs.push(labOf(await outcome(pieces.get(name))));
          alive.delete(name);
          pieces.delete(name);
          deletes = true;
        }
      }
    }
    if (deletes) stale.push(...(await deleteOrphans(pieces)));
    pieces.transaction.commit(); // The page may be left at any moment.
  };
  await using(root, "readwrite", (pieces) => new Promise((oncomplete, onabort) => {
    Object.assign(pieces.transaction, { oncomplete, onabort });
    change(pieces).catch(() => pieces.transaction.abort()).catch(onabort);
  }));
  tabs.postMessage([...written, ...stale]);
  if (labs.length) {
    const owned = (await readAll(root)).map(labOf);
    const left = labs.filter((files) => files !== undefined && !owned.includes(files));
    for (const files of left) indexedDB.deleteDatabase(labStorage(root, files));
  }
  return stale;
}

// What another tab has just added for a class or pupil goes with them.
async function deleteOrphans(pieces) {
  const owners = new Map((await outcome(pieces.getAll())).map(({ name, owner }) => [name, owner]));
  const exists = (name) => !name || (owners.has(name) && exists(owners.get(name)));
  return [...owners.keys()].filter((name) => !exists(name) && pieces.delete(name));
}

const otherTabs = (root) => new BroadcastChannel(`gamecore rows ${root.pathname}`);

// `unkept()` says that nothing is kept here, and `unsaved(true)` that a write waits for a new try.
function keepWorkOf(worker, root, unkept, unsaved) {
  const [tabs, waiting] = [otherTabs(root), []];
  let [turn, saved] = [Promise.resolve(), 0];
  const inTurn = (step) => (turn = turn.then(step).catch(() => pause(TRY_AGAIN_MS).then(() => void inTurn(step))));
  const pass = (names) => inTurn(async () => worker.postMessage({ gamecore: { entries: await read(root, names), saved } }));
  const save = async () => {
    for (let batches; (batches = [...waiting]).length; ) {
      const stale = await write(root, tabs, batches).catch((error) => (unsaved(true), Promise.reject(error)));
      saved += waiting.splice(0, batches.length).length;
      unsaved(false);
      if (stale.length) pass(stale);
    }
  };
  const begin = async () => {
    tabs.onmessage = ({ data }) => pass(data);
    const entries = await readAll(root).catch(() => (tabs.onmessage = null));
    worker.postMessage({ gamecore: { entries, saved } });
  };
  worker.addEventListener("message", ({ data }) => {
    const news = data?.gamecore ?? {};
    if (news.wantsEntries) inTurn(begin);
    if (news.unkept) unkept();
    if (news.batch && waiting.push(news.batch) === 1) inTurn(save);
  });
}

// Who has the device, by Python's rule in seats.py. The caller may know of a later touch.
async function signedIn(root, touched = 0) {
  const [seat] = await read(root, [SEAT]);
  const { pupil: key, seen } = seat.row ?? {};
  if (!seen || Math.abs(Date.now() - Math.max(1000 * seen, touched)) >= BREAK_MS) return null;
  const [pupil, welcome] = await read(root, [seat.owner, `welcome/${key}`]);
  return welcome.row ? { key, seat, welcome: welcome.row, wasAsked: typeof pupil.row.locked === "number" } : null;
}

// At once, after each change by another tab, and once a second.
function keepLooking(root, look) {
  let turn;
  const next = () => (turn ??= look().catch(console.warn).finally(() => (turn = null)));
  otherTabs(root).onmessage = next;
  document.addEventListener("visibilitychange", next);
  setInterval(next, 1000);
  next();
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

