// Insides of JupyterLite, Pyodide: stands in for Pyodide's loader in the kernel's worker.
// It unpacks our packs in place of installing wheels, and gives Python the browser's storage.
import { loadPyodide as load } from "__PYODIDE__";

const FILES = "__FILES__";
const ROOT = new URL("..", import.meta.url);
const SITE_PACKAGES = "/lib/python3.14/site-packages";
const STORE = `gamecore ${ROOT.pathname}`;
const LOOK_FOR_STOP_MS = 200;

const tell = (news) => postMessage({ gamecore: news });
const address = (file) => new URL(file.url, ROOT).href;
const unzipped = ({ body }) => body.pipeThrough(new DecompressionStream("gzip"));

// Pyodide fetches some of them itself, so they are counted as they come through fetch.
function countDownloads(files) {
  const [plainFetch, total] = [fetch, files.reduce((sum, file) => sum + file.size, 0)];
  let arrived = 0;
  const count = async (reader) => {
    for (let part; !(part = await reader.read()).done; ) {
      tell({ loaded: Math.min(1, (arrived += part.value.length) / total) });
    }
  };
  self.fetch = async (request, options) => {
    const file = files.find((each) => address(each) === `${request}`);
    if (!file) return plainFetch(request, options);
    const response = await plainFetch(request, options).catch(() => null);
    if (!response?.ok) {
      // Pyodide would only log this, and wait for ever.
      const failure = new Error(`${file.url}: ${response?.status ?? "no connection"}`);
      if (file !== FILES.completion) tell({ failed: failure.message });
      throw failure;
    }
    count(response.clone().body.getReader()).catch((error) => tell({ failed: `${error}` }));
    // For offline.js, which would otherwise fetch these megabytes a second time.
    const copy = response.clone();
    self.caches?.open(STORE).then(async (cache) => (await cache.match(request)) ?? cache.put(request, copy)).catch(() => {});
    if (file === FILES.stdlib) return new Response(unzipped(response));
    const unknownType = file === FILES.wasm && response.headers.get("content-type") !== "application/wasm";
    return unknownType ? new Response(response.body, { headers: { "content-type": "application/wasm" } }) : response;
  };
}

async function fetchPack(file) {
  return new Uint8Array(await new Response(unzipped(await fetch(address(file)))).arrayBuffer());
}

function unpack({ FS }, pack) {
  let at = 4 + new DataView(pack.buffer).getUint32(0);
  let lastFolder;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(pack.subarray(4, at)))) {
    const path = `${SITE_PACKAGES}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (folder !== lastFolder) FS.mkdirTree((lastFolder = folder));
    FS.writeFile(path, pack.subarray(at, (at += size)), { canOwn: true });
  }
}

// Python works on its own copy. storage.js keeps each change, and passes on those of other tabs.
async function openStorage() {
  const [stored, sentIn] = [new Map(), new Map()];
  const isRow = ({ name }) => name.startsWith("2/");
  let [sent, isKept, hear] = [0, true, (entries) => entries.forEach((each) => stored.set(each.name, each))];
  await new Promise((resolve) => {
    addEventListener("message", ({ data }) => {
      if (!data?.gamecore) return;
      const { entries, saved } = data.gamecore;
      isKept &&= Boolean(entries);
      // A row that we have changed since would go back to what it was.
      if (isKept) hear(entries.filter(({ name }) => (sentIn.get(name) ?? 0) <= saved));
      resolve();
    });
    tell({ wantsEntries: true });
  });
  const send = (entries, needs) => {
    sent += 1;
    for (const { name } of entries) sentIn.set(name, sent);
    tell({ batch: { entries, needs } });
  };
  // Files of format 1 go in the same batch as the rows that Python has made of them.
  const handOver = (settleIn) => {
    const [all, entries, needs] = [[...stored.values()], [], []];
    const files = all.filter(({ content }) => content);
    const gather = (made, needed) => {
      entries.push(...made);
      needs.push(...needed);
    };
    const storage = { files, rows: all.filter(isRow), keep: gather };
    settleIn(storage);
    hear = (heard) => storage.hear(heard.filter(isRow));
    storage.keep = send;
    for (const { name, time } of files) gather([{ name, time }], [name]);
    if (entries.length) send(entries, needs);
  };
  return (settleIn) => {
    try {
      if (isKept) return handOver(settleIn);
    } catch (error) {
      console.warn(error);
    }
    // What could not be read is never written over.
    isKept = false;
    tell({ unkept: true });
    settleIn({ files: [], rows: [], keep() {} });
  };
}

// After a crash the kernel just never answers again. It takes Pyodide's on_fatal hook for its own log.
function reportCrashes({ _api: api }) {
  const handle = api.fatal_error;
  api.fatal_error = (cause) => {
    try {
      handle(cause);
    } catch (error) {
      if (error.pyodide_fatal_error) tell({ crashed: `${error}` });
      throw error;
    }
  };
  // The page would take it for a failed start.
  addEventListener("error", (event) => event.error?.pyodide_fatal_error && event.preventDefault());
}

// Python reads its interrupt buffer as it runs, where 2 is Ctrl+C. stopping.js is the other half.
function listenForStop(pyodide) {
  let [address, looked] = [null, 0];
  addEventListener("message", ({ data }) => (address = data?.goOnWhile ?? address));
  pyodide.setInterruptBuffer({
    get 0() {
      if (!address || Date.now() - looked < LOOK_FOR_STOP_MS) return 0;
      try {
        const request = new XMLHttpRequest();
        request.open("GET", address, false);
        request.send();
      } catch {
        address = null;
      }
      looked = Date.now();
      return address ? 0 : 2;
    },
    set 0(_) {},
  });
}

async function start(forPage) {
  const packs = [FILES.libraries, FILES.course, ...(forPage ? [] : [FILES.completion])];
  countDownloads([FILES.wasm, FILES.stdlib, ...packs]);
  const [pyodide, withStorage, ...contents] = await Promise.all([
    load({ indexURL: new URL(".", address(FILES.wasm)).href, stdLibURL: address(FILES.stdlib) }),
    openStorage(),
    // The offline copy has no completion, and the lab works without.
    ...packs.map((pack) => (pack === FILES.completion ? fetchPack(pack).catch(() => null) : fetchPack(pack))),
  ]);
  reportCrashes(pyodide);
  if (!forPage) listenForStop(pyodide);
  for (const pack of contents.filter(Boolean)) unpack(pyodide, pack);
  try {
    // ipycanvas makes a widget as it is imported, before the kernel can send. Pages ask for it later.
    pyodide.pyimport("pyodide_kernel").ipython_shell.send_comm = () => {};
    withStorage((storage) => pyodide.pyimport("gamecore.hosts.site.in_browser").settle_in(storage, forPage));
  } catch {
    // The kernel has taken over the stream from which Pyodide would get its message.
    throw new Error(pyodide.runPython("import sys, traceback; ''.join(traceback.format_exception(sys.last_exc))"));
  }
  return pyodide;
}

let started;

export function startForPage() {
  started = start(true);
  started.catch((error) => tell({ failed: `${error}`.trim().split("\n").at(-1) }));
}

export function loadPyodide() {
  return (started ??= start(false));
}
