// Insides of ipywidgets: notices that Python has gone silent, says so, and loses nothing typed.
// A dead connection gives no sign, and a text box that has lost one message never sends again. So
// the page asks for a sign of life, and sends typed text itself until that comes.
// A page's panels each load a copy of this, so what they share hangs on the widget manager.

const ASK_AFTER_MS = 600;
const SILENT_AFTER_MS = 3000;
const PROBE_EVERY_MS = 2000;
const PROBES_BEFORE_RELOAD = 6;
const BREAK_MS = 600_000;
const TYPED = "gamecore typed ";

// A field that is kept has the class gc-entry-SHEET-ID.
function entryOf(field) {
  const holder = field.closest("[class*=gc-entry-]");
  return holder && [...holder.classList].find((name) => name.startsWith("gc-entry-")).slice(9);
}

function fieldsOf(root) {
  return [...root.querySelectorAll("[class*=gc-entry-] :is(input, textarea)")];
}

// Options have their ids in the class gc-options-A:B:C.
function textOf(field) {
  if (field.type !== "radio") return field.value;
  const holder = field.closest("[class*=gc-options-]");
  const ids = holder.className.match(/gc-options-(\S*)/)[1].split(":");
  return ids[[...holder.querySelectorAll("input")].indexOf(field)];
}

function put(field, text) {
  if (field.type === "radio") return textOf(field) === text && field.click();
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

// What Python has not confirmed waits in the browser's own storage, in case the page is reloaded.
function remember(page, entry, text) {
  if (text === null) page.unsent.delete(entry);
  else page.unsent.set(entry, text);
  try {
    if (text === null) localStorage.removeItem(TYPED + entry);
    else localStorage.setItem(TYPED + entry, text);
  } catch {
    page.forgetful = true;
  }
}

function restoreTyped(root, restored) {
  for (const field of fieldsOf(root).filter((each) => !restored.has(each))) {
    restored.add(field);
    try {
      const text = localStorage.getItem(TYPED + entryOf(field));
      if (text !== null) put(field, text);
    } catch {
      // The browser allows no storage.
    }
  }
}

// Python wrote the file into the link. Add what it had not heard of by then.
function completeDownload(page, link) {
  const start = "data:text/plain;charset=utf-8,";
  let file = decodeURIComponent((link.dataset.whole ??= link.href).slice(start.length));
  const sheet = Number(file.match(/^Sheet: (\d+)$/m)[1]);
  for (const [entry, text] of page.unsent) {
    if (!entry.startsWith(`${sheet}-`)) continue;
    const heading = `[Written ${entry.slice(`${sheet}-`.length)}]`;
    const line = [...text].slice(0, 2000).join("").replace(/[\s\p{C}]+/gu, " ").trim();
    const blocks = file.split("\n\n");
    const at = blocks.findIndex((block) => block.startsWith(`${heading}\n`));
    const asked = at < 0 ? "Asked: " : blocks[at].split("\n").slice(1, -1).join("\n");
    blocks.splice(at, at < 0 ? 0 : 1, `${heading}\n${asked}\nAnswer: ${line}`);
    file = blocks.join("\n\n");
  }
  link.href = start + encodeURIComponent(file);
}

// It floats above the page and follows the part that a tablet's keyboard leaves free.
function showWarning(page, root) {
  if (!page.warning) {
    page.warning = Object.assign(document.createElement("div"), { className: "gc-silence" });
    page.warning.setAttribute("role", "alert");
    page.warning.append(root.querySelector(":scope > .gc-warnings .gc-silent").textContent);
    const notebook = root.closest(".jp-Notebook") ?? document;
    const link = notebook.querySelector("a.gc-answers")?.cloneNode(true);
    if (link) {
      link.addEventListener("click", () => completeDownload(page, link));
      page.warning.append(" ", link);
    }
    document.body.append(page.warning);
  }
  const top = Math.max(0, root.closest(".jp-NotebookPanel")?.getBoundingClientRect().top ?? 0);
  const { offsetTop, height } = visualViewport;
  const field = document.activeElement.matches("input, textarea") && document.activeElement;
  const room = page.warning.offsetHeight + 16;
  const inTheWay = field && field.getBoundingClientRect().top < offsetTop + top + room;
  page.warning.style.top = `${offsetTop + (inTheWay ? height - room : top) + 8}px`;
  page.warning.querySelector("a")?.toggleAttribute("hidden", Date.now() - page.touched > BREAK_MS);
  page.warning.style.visibility = root.offsetParent ? "" : "hidden";
}

function hideWarning(page) {
  page.warning?.remove();
  page.warning = null;
}

// In the app a page whose Python is gone loads itself again, once its server answers.
async function probe(page, kernel) {
  const address = `${kernel.serverSettings.baseUrl}api/kernels/${kernel.id}`;
  const reply = await fetch(address, { cache: "no-store", signal: AbortSignal.timeout(5000) });
  if (reply.ok && kernel.connectionStatus !== "connected") kernel.reconnect().catch(() => {});
  const stuck = reply.ok && (await reply.json()).execution_state !== "busy";
  page.probes = stuck ? page.probes + 1 : 0;
  const gone = [403, 404].includes(reply.status) || page.probes >= PROBES_BEFORE_RELOAD;
  const wouldLose = document.querySelector(".gc-unsaved") || (page.forgetful && page.unsent.size);
  if (gone && !wouldLose && page.warning) {
    page.leaving = true;
    location.reload();
  }
}

function watchForSilence(root, listen, model, signal) {
  const manager = model.widget_manager;
  const page = (manager.gamecorePage ??= { unsent: new Map(), probes: 0, touched: Date.now() });
  const restored = new WeakSet();
  const sent = new Map();
  let [serial, asking, askedAt, lastAnswer] = [Date.now(), 0, 0, undefined];

  const ask = (about) => {
    const entries = fieldsOf(root).map(entryOf).filter((entry) => page.unsent.has(entry));
    const typed = Object.fromEntries(entries.map((entry) => [entry, page.unsent.get(entry)]));
    if (entries.length) sent.set(serial + 1, typed);
    try {
      const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
      model.send({ ...about, typed, calm, address: location.origin + location.pathname, serial: ++serial });
    } catch {
      // A dead kernel refuses the message; the silence that follows says so.
    }
  };
  const expectAnswer = (about) => {
    askedAt ||= Date.now();
    ask(about);
  };
  const touch = () => {
    page.touched = Date.now();
    asking ||= setTimeout(() => {
      asking = 0;
      expectAnswer({ touched: true });
    }, ASK_AFTER_MS);
  };
  const check = () => {
    const [kernel, now] = [manager.kernel, Date.now()];
    if (root.matches(".jupyter-widgets-disconnected") && !root.matches(".gc-in-app")) {
      if (page.speaker === root) hideWarning(page);
      return;
    }
    // Python asks who is here, but a tablet that wakes up must not wait for that.
    const away = now - page.touched > BREAK_MS && root.querySelector(":scope > .gc-pupil-prompt");
    if (away && root.dataset.hiddenSince !== `${page.touched}`) {
      root.dataset.hiddenSince = page.touched;
      root.classList.add("gc-away");
      expectAnswer({});
    }
    if (kernel?.connectionStatus !== "connected") askedAt ||= now;
    if (!askedAt || now - askedAt < SILENT_AFTER_MS || page.leaving) return;
    root.classList.add("gc-is-silent");
    // Most steps of a lesson are hidden, and one that is in sight must speak.
    if (!page.warning || (root.offsetParent && !page.speaker.offsetParent)) page.speaker = root;
    const due = now - (root.dataset.probed ?? 0) > PROBE_EVERY_MS;
    if (due) root.dataset.probed = now;
    if (due && kernel?.connectionStatus === "connected") ask({});
    if (page.speaker !== root) return;
    showWarning(page, root);
    if (due && kernel && !manager.hasNoServer && root.matches(".gc-in-app")) probe(page, kernel).catch(() => {});
  };
  const hear = () => {
    restoreTyped(root, restored);
    const answer = root.querySelector(":scope > .gc-answer span")?.dataset.answer;
    if (answer === lastAnswer) return;
    lastAnswer = answer;
    for (const [number, typed] of sent) {
      if (number > Number(answer)) continue;
      sent.delete(number);
      for (const [entry, text] of number === Number(answer) ? Object.entries(typed) : []) {
        if (page.unsent.get(entry) === text) remember(page, entry, null);
      }
    }
    [askedAt, page.probes] = [0, 0];
    root.classList.remove("gc-away");
    if (!root.classList.contains("gc-is-silent")) return;
    root.classList.remove("gc-is-silent");
    if (page.speaker === root) hideWarning(page);
    ask({ waking: true });
  };

  listen(root, "pointerdown", touch);
  listen(root, "keydown", touch);
  listen(root, "input", ({ target }) => {
    if (entryOf(target)) remember(page, entryOf(target), textOf(target));
    touch();
  });
  listen(root, "click", ({ target }) => {
    // A text box holds back its changes while one is on its way, and Check must not overtake them.
    if (target.closest("button") && page.unsent.size) ask({});
    if (target.matches("a.gc-answers")) completeDownload(page, target);
  });
  // Text that waits here must not later undo what has been typed in another tab since.
  listen(window, "storage", ({ key, newValue }) => {
    const entry = key?.slice(TYPED.length);
    if (newValue === null || !page.unsent.has(entry)) return;
    for (const field of fieldsOf(root)) if (entryOf(field) === entry) put(field, newValue);
  });
  listen(document, "visibilitychange", check);
  const clock = setInterval(check, 500);
  signal.addEventListener("abort", () => {
    clearInterval(clock);
    if (page.speaker === root) hideWarning(page);
  });
  ask({ waking: true });
  return hear;
}
