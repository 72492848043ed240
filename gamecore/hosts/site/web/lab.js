// Insides of JupyterLite: what its lab needs to keep a pupil's code and work. It runs before the lab.
const { build, marks, language, wordings } = JSON.parse(document.getElementById("gamecore").textContent);
const ROOT = new URL("..", document.currentScript.src);
const SAVE_AFTER_MS = 500;
const RUN_ANYWAY_AFTER_MS = 3000;
const NARROW = 700;

const opened = new URLSearchParams(location.search).get("path");
const spoken = [opened?.split("/")[0] ?? language, "en"].find((each) => Object.hasOwn(wordings, each));
const words = wordings[spoken];
const make = (name, properties) => Object.assign(document.createElement(name), properties);
const notices = make("div", { id: "notices", role: "alert" });
notices.style.cssText = "position: fixed; z-index: 10000; inset: auto 8px 24px; max-width: 50em; margin: auto";
const [kernels, savers, unsaved] = [new Set(), new Map(), new Set()];

const noticeOf = (text) => [...notices.children].find((each) => each.firstChild.data === text);
const withdraw = (text) => noticeOf(text)?.remove();

// `choices` has a function for each button's words. Any of them puts the notice away.
function notify(text, choices = { [words.close]() {} }) {
  if (noticeOf(text)) return;
  const notice = make("p", { textContent: text });
  notice.style.cssText = `margin: 8px 0; padding: 8px 12px; background: #fff3cd; color: #3d2e00;
    font: 15px system-ui; box-shadow: 0 4px 18px #0006`;
  for (const [textContent, choose] of Object.entries(choices)) {
    const button = make("button", { textContent, onclick: () => (notice.remove(), choose()) });
    button.style.cssText = "margin: 4px; padding: 8px; font: inherit";
    notice.append(" ", button);
  }
  notices.append(notice);
}

// As it is on the screen. JupyterLab's own command gives what was last saved.
function download() {
  const { path, model } = jupyterapp.shell.currentWidget?.context ?? {};
  if (!model) return;
  make("a", { href: URL.createObjectURL(new Blob([model.toString()])), download: path.split("/").pop() }).click();
}

const advise = (text) => notify(text, { [words.download]: download, [words.close]() {} });
const warnUnkept = () => advise(words.unkept);
const saveAll = () => Promise.all([...savers.values()].map((save) => save()));
let asked;

// JupyterLab itself saves only every two minutes.
async function keepSaved(context) {
  await context?.ready;
  if (!context || savers.has(context)) return;
  // Starting a kernel changes a notebook's metadata. That is no reason to hide the site's version.
  const work = () => JSON.stringify(context.model.toJSON().cells ?? context.model.toString());
  let [saved, turn, waiting] = [work(), Promise.resolve()];
  const save = async () => {
    if (context.isDisposed || unsaved.has(context) || saved === (saved = work())) return;
    await context.save();
    asked ??= askToKeep(() => notices.children.length || advise(words.mayClear));
  };
  // Each failure opens a dialog, so there is no new try until the pupil has saved it.
  const refuse = () => unsaved.add(context) && advise(words.unsaved.replace("{name}", context.path));
  const saveInTurn = () => (turn = turn.then(save).catch(refuse));
  context.saveState.connect((_, state) => state === "completed" && unsaved.delete(context));
  context.model.contentChanged.connect(() => {
    waiting ??= pause(SAVE_AFTER_MS).then(() => ((waiting = null), saveInTurn()));
  });
  context.disposed.connect(() => savers.delete(context) && unsaved.delete(context));
  savers.set(context, saveInTurn);
}

async function outdated(contents, key) {
  const seen = JSON.parse(localStorage.getItem(key) ?? "null") ?? marks;
  const names = [];
  for (const name of Object.keys(marks).filter((each) => seen[each] && seen[each] !== marks[each])) {
    const folder = name.includes("/") ? name.replace(/[^/]*$/, "") : "";
    const listed = await (await fetch(new URL(`lite/api/contents/${folder}all.json`, ROOT))).json();
    const original = listed.content.find((each) => each.path === name);
    const here = await contents.get(name, { content: false });
    if (here.last_modified !== original.last_modified) names.push(name);
  }
  return names;
}

// A notebook that the browser has saved hides every later version on the site. Offer that one.
async function offerNewer({ contents }) {
  const key = `gamecore notebooks ${ROOT.pathname}${await own}`;
  const names = await outdated(contents, key);
  const settle = () => localStorage.setItem(key, JSON.stringify(marks));
  if (!names.length) return settle();
  const reset = async () => {
    await jupyterapp.commands.execute("docmanager:save-all");
    const day = new Date().toISOString().slice(0, 19).replace(/\D/g, "");
    for (const name of names) {
      await contents.rename(name, name.replace(/(\.\w+)$/, `-${words.mine}-${day}$1`));
    }
    settle();
    location.reload();
  };
  notify(words.newer.replace("{names}", names.join(", ")), { [words.reset]: reset, [words.later]: settle });
}

async function settleIn() {
  while (!window.jupyterapp) await pause(200);
  const { shell, commands, serviceManager } = jupyterapp;
  const follow = () => keepSaved(shell.currentWidget?.context);
  shell.currentChanged.connect(follow);
  follow();
  commands.commandExecuted.connect((_, { id }) => {
    const running = id.includes(":interrupt") && shell.currentWidget?.sessionContext?.session?.kernel?.id;
    for (const worker of kernels) if (worker.kernelId === running) worker.stop();
  });
  await jupyterapp.restored;
  document.body.append(notices);
  if (innerWidth < NARROW) shell.collapseLeft();
  keepForOffline(ROOT);
  await offerNewer(serviceManager);
}

function restart(kernelId) {
  notify(words.restarted);
  const contexts = [...jupyterapp.shell.widgets("main")].map((each) => each.sessionContext);
  contexts.find((each) => each?.session?.kernel?.id === kernelId)?.restartKernel();
}

// A dialog about saving must not hold up the run for good.
const beforeRun = () => Promise.race([saveAll(), pause(RUN_ANYWAY_AFTER_MS)]);
const KernelWorker = stoppable({ beforeRun, restart, notify, tooMuch: words.tooMuch });

// The kernel's worker is JupyterLite's, and this is the only way to get hold of it.
window.Worker = new Proxy(Worker, {
  construct(Plain, given) {
    if (!/comlink\.worker/.test(given[0])) return new Plain(...given);
    const worker = new KernelWorker(...given);
    kernels.add(worker);
    keepWorkOf(worker, ROOT, warnUnkept, (applies) => (applies ? notify : withdraw)(words.waiting));
    worker.addEventListener("message", ({ data: { gamecore: news } }) => {
      for (const how of ["failed", "crashed"]) if (news?.[how]) notify(words[how].replace("{cause}", news[how]));
    });
    return worker;
  },
});
Object.defineProperty(window, "crossOriginIsolated", { value: false });

// Under any service worker, JupyterLite takes that for its own or removes all of the whole host's.
// Under none, it only registers its own.
try {
  Object.defineProperty(navigator.serviceWorker, "controller", { value: null });
  navigator.serviceWorker.ready.then(({ active }) => active.postMessage("claim"));
} catch {
  // There are none without HTTPS, or where storage is forbidden.
}

// The name of a pupil's own file is not passed on to the next pupil.
const query = Object.hasOwn(marks, opened) ? `?path=${encodeURIComponent(opened)}` : "";
const own = enterLab({ root: ROOT, words, language: spoken, query, saveAll, isSaved: () => !unsaved.size }).catch(() => {
  // Nobody can be told apart, so files stay in memory. On a blocked IndexedDB the lab would hang.
  Object.defineProperty(window, "indexedDB", { value: undefined });
  warnUnkept();
});

// The lab waits for its settings, and the last of those files names its storages.
async function ownSettings() {
  const name = labStorage(ROOT, await own);
  const settings = { contentsStorageName: name, workspacesStorageName: name };
  return new Response(JSON.stringify({ metadata: { "jupyter-lite": { "jupyter-config-data": settings } } }));
}

// The lab's settings and the site's notebooks keep their names from build to build.
const plainFetch = fetch;
window.fetch = (request, options) =>
  `${request}`.endsWith("/lab/jupyter-lite.ipynb") ? ownSettings() : plainFetch(request, { cache: "no-cache", ...options });

reloadIfOutdated(ROOT, build).catch(() => {});
document.addEventListener("visibilitychange", saveAll);
settleIn().catch(console.warn);
