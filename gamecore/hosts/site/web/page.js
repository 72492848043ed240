// Insides of JupyterLite, ipywidgets: brings a page to life.
// JupyterLite runs unseen: it supplies the kernel and the widgets, and each cell's output is put
// into the text that is already there.

const page = JSON.parse(document.getElementById("gamecore").textContent);
const ROOT = new URL(page.root || ".", document.baseURI);
const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const WIDGET_REGISTRY = "jupyter.extensions.jupyterWidgetRegistry";
const WIDGET_MANAGER = "@jupyter-widgets/jupyterlab-manager";
const KERNEL = "@jupyterlite/pyodide-kernel-extension";
const STALLED_AFTER_MS = 30_000;
const BUSY_AFTER_MS = 500;
const UNUSED_PLUGINS = [
  ...`application apputils audio codemirror completer console docmanager imageviewer json javascript json-lines
  lsp markedparser markdownviewer mathjax pdf rendermime shortcuts theme-dark theme-light tooltip
  theme-dark-high-contrast translation vega5 video ui-components`
    .split(/\s+/)
    .map((name) => `@jupyterlab/${name}-extension`),
  ...["application", "apputils", "repl"].map((name) => `@jupyterlite/${name}-extension`),
];

const address = (path) => new URL(path, ROOT).href;
const words = (key, values = {}) => page.words[key].replace(/{(\w+)}/g, (_, name) => values[name]);
const make = (name, properties) => Object.assign(document.createElement(name), properties);

function warn(text, applies = true) {
  const warnings = document.getElementById("warnings");
  const shown = [...warnings.children].find((each) => each.textContent === text);
  if (!applies) shown?.remove();
  else if (!shown) warnings.append(make("p", { textContent: text }));
}

const warnUnkept = () => warn(words("unkept"));

// A share from 0 to 1, or none where nobody can tell how long it takes.
function report(text, share) {
  const status = document.getElementById("status");
  if (!status) return;
  status.hidden = !text;
  if (status.firstChild.textContent !== text) status.firstChild.textContent = text;
  if (share === undefined) status.lastChild.removeAttribute("value");
  else status.lastChild.value = share;
}

function fail(cause, how = "failed") {
  if (!document.getElementById("status")) return;
  document.getElementById("status").remove();
  // Chromium now and then fails to load a module just after a new build, and a worker that has
  // failed cannot ask for it again.
  if (/Failed to fetch dynamically imported module/.test(cause) && !history.state?.triedAgain) {
    history.replaceState({ triedAgain: true }, "");
    return location.reload();
  }
  warn(words(how, { cause }));
}

// JupyterLite would start it only once it has loaded itself.
function startPython() {
  const worker = new Worker(address(page.assets.worker), { type: "module" });
  keepWorkOf(worker, ROOT, warnUnkept, (applies) => warn(words("waiting"), applies));
  // WebKit would hold on to its 300 MB, though going back loads the page anew.
  addEventListener("pagehide", () => worker.terminate());
  let stalled = setTimeout(() => report(words("slow")), STALLED_AFTER_MS);
  worker.addEventListener("error", (error) => fail(error.message ?? page.assets.worker));
  worker.addEventListener("message", ({ data: { gamecore: news } }) => {
    if (news?.failed) fail(news.failed);
    if (news?.crashed) fail(news.crashed, "crashed");
    if (news?.loaded === undefined) return;
    clearTimeout(stalled);
    if (news.loaded === 1) return report(words("starting"));
    stalled = setTimeout(() => report(words("slow"), news.loaded), STALLED_AFTER_MS);
    report(words("loading", { percent: Math.floor(100 * news.loaded) }), news.loaded);
  });
  // JupyterLite is given this worker when it asks for its own, and must take the plain kind.
  Object.defineProperty(window, "crossOriginIsolated", { value: false });
  window.Worker = new Proxy(Worker, {
    construct: (Plain, given) => (/comlink\.worker/.test(given[0]) ? worker : new Plain(...given)),
  });
}

async function startJupyter() {
  const lite = new URL("lite/", ROOT).pathname;
  const kernel = { pyodideUrl: address(page.assets.python), loadPyodideOptions: page.loaded };
  const settings = {
    baseUrl: lite,
    fullStaticUrl: `${lite}build`,
    fullLabextensionsUrl: `${lite}extensions`,
    settingsUrl: `${lite}build/schemas`,
    exposeAppInBrowser: true,
    enableMemoryStorage: true,
    disabledExtensions: UNUSED_PLUGINS,
    // The widgets' plugins need a notebook, so only their code is loaded.
    federated_extensions: page.extensions.map((each) =>
      each.name === KERNEL ? each : { name: each.name, load: each.load },
    ),
    litePluginSettings: { [`${KERNEL}:kernel`]: { ...kernel, disablePyPIFallback: true } },
  };
  const data = { id: "jupyter-config-data", type: "application/json" };
  document.head.append(make("script", { ...data, textContent: JSON.stringify(settings) }));
  await new Promise((onload, reject) => {
    const src = `${lite}build/repl/bundle.js`;
    document.head.append(make("script", { src, onload, onerror: () => reject(new Error(src)) }));
  });
  while (!window.jupyterapp) await pause(10);
  await jupyterapp.started;
  await jupyterapp.activatePlugin(`${KERNEL}:kernel`);
  return jupyterapp.serviceManager.kernels.startNew({ name: "python" });
}

async function widgetManager(kernel) {
  const load = async (name, part) => (await _JUPYTERLAB[name].get(part))();
  const widgets = page.extensions.filter(({ name }) => name !== KERNEL);
  const modules = await Promise.all(widgets.map(({ name, extension }) => load(name, extension)));
  const manager = new (await load(WIDGET_MANAGER, "./index")).KernelWidgetManager(kernel, null);
  for (const plugin of modules.flatMap((module) => module.default)) {
    if (plugin.requires?.[0]?.name !== WIDGET_REGISTRY) continue;
    plugin.activate(jupyterapp, { registerWidget: (data) => manager.register(data) });
  }
  return Object.assign(manager, { hasNoServer: true });
}

async function show(place, { data = {}, text }, manager) {
  const output = make("div", { className: "jp-OutputArea-child" });
  place.append(output);
  if (data[WIDGET_VIEW]) {
    const view = await manager.create_view(await manager.get_model(data[WIDGET_VIEW].model_id));
    view.luminoWidget.constructor.attach(view.luminoWidget, output);
  } else if (data["text/html"]) {
    output.innerHTML = data["text/html"];
    output.classList.add("gc-text");
  } else {
    output.append(make("pre", { textContent: text ?? data["text/plain"] ?? "" }));
  }
}

// Returns the error, if the cell raised one.
async function run(kernel, code, number, onOutput) {
  const request = kernel.requestExecute({ code }, true, { cellId: `cell-${number}` });
  let error;
  request.onIOPub = ({ header: { msg_type: kind }, content }) => {
    if (kind === "error") error = content.evalue;
    else if (["display_data", "execute_result", "stream"].includes(kind)) onOutput(content);
  };
  await request.done;
  return error;
}

function showWhenBusy(kernel) {
  let waiting;
  kernel.statusChanged.connect((_, status) => {
    clearTimeout(waiting);
    if (status === "busy") waiting = setTimeout(() => report(words("working")), BUSY_AFTER_MS);
    else report("");
  });
}

async function bringToLife() {
  startPython();
  const kernel = await startJupyter();
  const manager = await widgetManager(kernel);
  // The link's text is data: it travels in a message's metadata, and never in code.
  const opening = "from gamecore.hosts.site.in_browser import open_page; open_page(); del open_page";
  const about = { folder: page.folder, query: location.search.slice(1) };
  await kernel.requestExecute({ code: opening }, true, about).done;
  for (const [done, [number, code]] of page.code.entries()) {
    report(words("preparing", { done: done + 1, total: page.code.length }), done / page.code.length);
    const place = document.querySelector(`[cell-index="${number}"] .jp-OutputArea`);
    const cause = await run(kernel, code, number, (output) => show(place, output, manager).catch(fail));
    if (cause === undefined) continue;
    warn(words("stops", { number, cause }));
    break;
  }
  report("");
  showWhenBusy(kernel);
  document.body.dataset.running = "";
}

// Python leaves a summary in the store, since the front page starts none.
async function showProgress() {
  const box = document.getElementById("welcome");
  let shown = (await readAll(ROOT)).length ? undefined : "";
  keepLooking(ROOT, async () => {
    const welcome = (await signedIn(ROOT))?.welcome[page.language];
    const html = welcome ? welcome.name + welcome.work : shown === "" ? "" : words("back");
    if (html !== shown) box.innerHTML = shown = html;
  });
}

// The lab sends a pupil here to sign in. After a break it does so in a tab of its own, and waits.
async function returnToLab() {
  if (!(await signedIn(ROOT))?.wasAsked || page.isLeaving) return;
  page.isLeaving = true;
  if (location.hash) close();
  if (!closed) location.replace(address(`lite/lab/index.html${location.search}`));
}

function keepSiteAndWork() {
  keepForOffline(ROOT);
  askToKeep(() => (document.getElementById("reminder").textContent = words("mayClear")));
}

function begin() {
  // Going back may bring a stored page that knows nothing of what has happened since.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  reloadIfOutdated(ROOT, page.build).catch(() => {});
  if (page.isSignIn) keepLooking(ROOT, returnToLab);
  if (page.code.length) {
    addEventListener("unhandledrejection", ({ reason }) => /chunk/i.test(reason) && fail(reason));
    bringToLife().then(keepSiteAndWork, fail);
  } else {
    keepForOffline(ROOT);
    if (document.getElementById("welcome")) showProgress().catch(warnUnkept);
  }
}

if (location.protocol !== "file:") begin();
