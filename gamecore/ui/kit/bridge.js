// Insides of ipywidgets, anywidget, JupyterLab: what only the browser can do for a panel.
// That is names for screen readers, focus, and telling taps apart. The games work without it, only
// less well.

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const DOUBLE_CLICK_MS = 350;
const LONGEST_TAP_MS = 500;
const SAME_SPOT_PX = 12;
const SHIELD_MS = 500;
// A tablet's number pads have no ^ or brackets, and its spelling aids would change a sum.
const PLAIN_TYPING = { inputmode: "text", autocorrect: "off", autocapitalize: "none", autocomplete: "off", spellcheck: "false" };

function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function label(root) {
  for (const live of root.querySelectorAll(".gc-live:not([aria-live])")) {
    live.setAttribute("aria-live", "polite");
    live.setAttribute("aria-atomic", "true");
  }
  for (const slider of root.querySelectorAll(".widget-slider")) {
    const handle = slider.querySelector("[role=slider]");
    if (handle) setAttribute(handle, "aria-label", slider.querySelector("label").textContent);
    // A second tab stop for every slider, and on a tablet it calls up the keyboard.
    const readout = slider.querySelector(".widget-readout");
    if (readout) setAttribute(readout, "contenteditable", "false");
  }
  for (const box of root.querySelectorAll("input[type=text]")) {
    for (const [name, value] of Object.entries(PLAIN_TYPING)) setAttribute(box, name, value);
  }
  for (const fold of root.querySelectorAll(".gc-fold")) {
    setAttribute(fold, "aria-expanded", String(fold.classList.contains("gc-open")));
  }
  for (const canvas of root.querySelectorAll(CANVAS)) {
    canvas.removeAttribute("tabindex"); // A focused ipycanvas swallows Tab.
    setAttribute(canvas, "role", "img");
    const words = canvas.parentElement.querySelector(".gc-words");
    if (words) setAttribute(canvas, "aria-label", words.textContent.trim());
  }
}

// ipywidgets writes a decimal point in every language.
function mendReadouts(root) {
  const sign = (0.5).toLocaleString(root.lang)[1];
  for (const slider of sign === "." ? [] : root.querySelectorAll(".gc-decimal")) {
    const [readout, handle] = [".widget-readout", "[role=slider]"].map((part) => slider.querySelector(part));
    if (!readout || !handle) continue;
    if (readout.textContent.includes(".")) readout.textContent = readout.textContent.replace(".", sign);
    setAttribute(handle, "aria-valuetext", readout.textContent);
  }
}

// A button that is disabled or hidden drops the focus. Hand it to the next move on offer.
function focusKeeper(root, listen) {
  const usable = (element) => element.isConnected && !element.disabled && element.offsetParent;
  let last = null;
  listen(document, "focusin", ({ target }) => {
    if (target !== root) last = target.closest(".gc-root") === root ? target : null;
  });
  listen(document, "pointerdown", ({ target }) => {
    if (!root.contains(target)) last = null;
  });
  return () => {
    if (!last?.matches("button")) return;
    if (![last, root, document.body].includes(document.activeElement)) return;
    if (usable(last) && document.activeElement === last) return;
    const next = [...root.querySelectorAll(".gc-move")].find(usable) ?? (usable(last) && last);
    // Waiting on the panel itself keeps stray keys away from JupyterLab's shortcuts.
    (next || root).focus({ preventScroll: true });
  };
}

// The sentences above a board change with each move, and in mid-drag. Never let their box shrink,
// or the board would jump under the finger.
function boardSteadier(root) {
  let width = 0;
  return () => {
    const status = root.querySelector(":scope > .gc-status");
    if (!status?.offsetWidth) return;
    if (status.offsetWidth !== width) status.style.minHeight = "";
    width = status.offsetWidth;
    const height = `${status.offsetHeight}px`;
    if (status.style.minHeight !== height) status.style.minHeight = height;
  };
}

const gap = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

// A double click is one move. But a browser goes on counting clicks for as long as they keep
// coming, and on a tablet even a finger's width apart, so its count alone would lose moves.
function echoFinder() {
  let last = null;
  return (event) => {
    const soon = last && event.timeStamp - last.timeStamp < DOUBLE_CLICK_MS;
    if (event.detail > 1 && soon && gap(event, last) < SAME_SPOT_PX) return true;
    last = event;
    return false;
  };
}

// While a thumb rests on the glass, a browser makes no click of another finger's tap.
function tapBesideThumb(root, listen, isDragging) {
  let down = null;
  listen(root, "pointerdown", (event) => {
    down = event.pointerType === "touch" && !event.isPrimary && !isDragging() ? event : null;
  });
  listen(root, "pointerup", (up) => {
    const { target, clientX, clientY } = up;
    if (up.pointerId !== down?.pointerId || target.closest(".gc-root") !== root) return;
    if (up.timeStamp - down.timeStamp > LONGEST_TAP_MS || gap(up, down) >= SAME_SPOT_PX) return;
    if (target.matches(CANVAS) && !grabs(target, down)) {
      target.dispatchEvent(new MouseEvent("mousedown", { clientX, clientY }));
    }
    target.closest(".gc-move")?.click();
  });
}

// After such a button, something else comes to lie under the finger. A second tap must not reach it.
function shield({ clientX, clientY }) {
  const cover = Object.assign(document.createElement("div"), { className: "gc-shield" });
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
  document.body.append(cover);
  cover.addEventListener("mousedown", (event) => event.preventDefault()); // The focus stays too.
  setTimeout(() => cover.remove(), SHIELD_MS);
}

// On a slow network the button goes long after the tap, and the second tap may be as late.
function tapShielder(root, listen) {
  let tap = null;
  listen(root, "click", (event) => {
    tap = event.detail && event.target.closest(".gc-continue, .gc-once, .gc-lesson .gc-submit") ? event : null;
    if (tap) shield(tap);
  });
  return () => {
    if (!tap || tap.target.offsetParent) return;
    shield(tap);
    tap = null;
  };
}

function filterButtonInput(root, listen) {
  const isEcho = echoFinder();
  listen(root, "click", (event) => {
    if (event.target.closest(".gc-move") && isEcho(event)) event.stopPropagation();
  });
  listen(root, "keydown", ({ key, target }) => {
    if (key !== "Enter" || !target.matches("input") || target.closest(".gc-root") !== root) return;
    target.closest(".gc-row")?.querySelector(".gc-submit")?.click();
  });
}

// Run All Cells jumps to the notebook's last cell. Bring the pupil back to its first panel, or in
// a lesson to the step that waits.
function returnFromRunAll(root) {
  const notebook = root.closest(".jp-Notebook");
  const last = [...(notebook?.querySelectorAll(".jp-Cell") ?? [])].at(-1);
  if (!last?.matches(".jp-mod-active")) return;
  // Every panel asks, since JupyterLab scrolls again when the last cell has run.
  const waiting = notebook.querySelector(".gc-shut");
  if (waiting) waiting.scrollIntoView({ block: "center" });
  else if (last.matches(".jp-MarkdownCell")) notebook.querySelector(".gc-root").scrollIntoView();
}

// On a slow device that jump comes later, once the last cell is drawn, and takes the focus along.
function followRunAll(root, listen) {
  let untouched = true;
  for (const type of ["pointerdown", "wheel", "keydown"]) listen(document, type, () => (untouched = false), { passive: true });
  listen(document, "focusin", ({ target }) => untouched && target.matches(".jp-Cell") && returnFromRunAll(root));
  returnFromRunAll(root);
}

// A step takes a while to be drawn, and until then the page is too short to scroll to it. So follow
// the page as it grows, until the pupil takes over.
function keepAtTop(cell) {
  const growth = new ResizeObserver(() => cell.scrollIntoView({ block: "start" }));
  const following = new AbortController();
  following.signal.addEventListener("abort", () => growth.disconnect());
  const letGo = ({ target }) => target.matches(".gc-shield") || following.abort();
  for (const type of ["pointerdown", "wheel", "keydown"]) {
    document.addEventListener(type, letGo, { capture: true, passive: true, signal: following.signal });
  }
  growth.observe(cell.parentElement);
}

// After Continue, bring the cell that has just appeared to the top, and the focus with it.
function nextStepFinder(root, listen) {
  let asked = false;
  listen(root, "click", ({ target }) => (asked = Boolean(target.closest(".gc-continue"))));
  return () => {
    if (!asked || root.classList.contains("gc-shut")) return;
    asked = false;
    const next = (root.closest("[cell-index]") ?? root.closest(".jp-Cell"))?.nextElementSibling;
    if (!next) return;
    // JupyterLab would take keys in a focused cell for its shortcuts.
    if (!next.matches(".jp-Cell")) {
      Object.assign(next, { tabIndex: -1 }).focus({ preventScroll: true });
      next.style.outline = "none";
    }
    keepAtTop(next);
  };
}

// JupyterLab swaps its tab's icon for each message to Python, and the browser asks the server for
// it each time. That costs several times as much as the game itself.
function keepTabIconStill() {
  document.querySelector("link.busy.favicon")?.remove();
  document.querySelector("link.idle.favicon[rel='']")?.setAttribute("rel", "icon");
}

// After a reload, a pupil who is half-way through a lesson is taken to the step that waits.
function returnToStep(root) {
  if (!root.matches(".gc-shut") || document.querySelector(".gc-lesson") === root) return;
  // Once the steps above it have their height.
  setTimeout(() => scrollY || root.closest("[cell-index]")?.scrollIntoView(), 1000);
}

// The same once the pupil has said who they are.
function answerFinder(root) {
  let asking = false;
  return () => {
    if (asking === root.matches(".gc-asking")) return;
    asking = !asking;
    if (asking || !root.matches(".gc-lesson:not(.gc-shut)")) return;
    if (!root.querySelector(":scope > .gc-at-top")) return;
    const waiting = () => (root.closest(".jp-Notebook") ?? document).querySelector(".gc-shut");
    setTimeout(() => waiting()?.closest("[cell-index], .jp-Cell")?.scrollIntoView(), 1000);
  };
}

function attach(root, model, signal) {
  const listen = (target, type, handler, options) =>
    target.addEventListener(type, handler, { capture: true, signal, ...options });
  root.tabIndex = -1;
  // JupyterLab's menus around the notebook keep their own language.
  for (const part of [root, root.closest(".jp-Notebook")]) part?.setAttribute("lang", model.get("language"));
  // Or "x" would cut the cell. JupyterLab looks no further than the focused element itself.
  listen(root, "focusin", ({ target }) => target.setAttribute("data-lm-suppress-shortcuts", "true"));
  root.setAttribute("data-lm-suppress-shortcuts", "true");
  const keepFocus = focusKeeper(root, listen);
  const steadyBoard = boardSteadier(root);
  const confirmFrames = frameConfirmer(root, model.widget_manager, signal, soundPlayer(root, listen, signal));
  findHome(root, listen, signal);
  copyLinks(root, listen);
  const isDragging = handleCanvasInput(root, listen, model.widget_manager, echoFinder());
  tapBesideThumb(root, listen, isDragging);
  handleSliderTouches(root, listen);
  filterButtonInput(root, listen);
  const fitSlide = slideFitter(root, listen);
  const shieldAgain = tapShielder(root, listen);
  const showNextStep = nextStepFinder(root, listen);
  const hearPython = watchForSilence(root, listen, model, signal);
  const returnAfterAsking = answerFinder(root);

  let frame = 0;
  const tidy = () => {
    frame = 0;
    label(root);
    // The game has left the settings in its link, and a reload must not go back to them.
    if (root.matches(".gc-off-link") && location.search) history.replaceState(history.state, "", location.pathname + location.hash);
    mendReadouts(root);
    confirmFrames();
    steadyBoard();
    fitSlide();
    keepFocus();
    shieldAgain();
    showNextStep();
    returnAfterAsking();
    hearPython();
  };
  const observer = new MutationObserver(() => (frame ||= requestAnimationFrame(tidy)));
  observer.observe(root, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "class", "style"],
  });
  signal.addEventListener("abort", () => observer.disconnect());
  tidy();
  keepTabIconStill();
  followRunAll(root, listen);
  returnToStep(root);
  root.setAttribute("data-ready", "");
}

async function showPanelIn(place, model) {
  const manager = model.widget_manager;
  place.textContent = "";
  const { luminoWidget } = await manager.create_view(await manager.get_model(model.get("panel_id")));
  luminoWidget.constructor.attach(luminoWidget, place);
}

// JupyterLab and Voilà look for a widget's model for two seconds. On a slow device the model can
// arrive during their last pause, and they give up for good. Show that output again.
function mendLostOutput(model) {
  const lost = [...document.querySelectorAll(".jp-OutputArea-output.jupyter-widgets")].filter(
    (output) => !output.childElementCount && output.textContent.includes("model not found"),
  );
  const inApp = lost.find((output) => output.matches(`[data-widget="${model.get("panel_id")}"] ~ *`));
  if (inApp) {
    showPanelIn(inApp, model);
    return true;
  }
  for (const { outputs } of (lost.length && model.widget_manager.context?.model.cells) || []) {
    for (let at = 0; at < (outputs?.length ?? 0); at++) {
      const output = outputs.get(at).toJSON();
      if (output.data?.[WIDGET_VIEW]?.model_id !== model.get("panel_id")) continue;
      outputs.fromJSON(outputs.toJSON());
      return true;
    }
  }
  return false;
}

// anywidget needs this for every view, and Safari has it only from 17.4.
AbortSignal.any ??= Object.assign(
  (signals) => {
    const either = new AbortController();
    for (const signal of signals) {
      const follow = () => either.abort(signal.reason);
      if (signal.aborted) follow();
      else signal.addEventListener("abort", follow, { signal: either.signal });
    }
    return either.signal;
  },
  { addedLate: true },
);

// anywidget does not wait for a widget's module before it makes a view, so views may have failed
// before the lines above ran. Make the panel's content anew, in this page only.
async function mendEarlyViews(model) {
  const panel = await model.widget_manager.get_model(model.get("panel_id"));
  const children = panel.get("children");
  panel.set_state({ children: [] });
  panel.set_state({ children });
}

// Each panel's bridge loads a copy of this module.
let rendered = false;

export default {
  initialize({ model }) {
    const look = (tries) => {
      if (tries && !rendered && !mendLostOutput(model)) setTimeout(look, 500, tries - 1);
    };
    look(60);
    if (AbortSignal.any.addedLate) mendEarlyViews(model);
  },
  render({ model, el }) {
    rendered = true;
    const life = new AbortController();
    el.classList.add("gc-bridge");
    const findRoot = () => {
      if (life.signal.aborted) return;
      const root = el.closest(".gc-root");
      if (root) attach(root, model, life.signal);
      else setTimeout(findRoot, 20);
    };
    findRoot();
    return () => life.abort();
  },
};
