// What only the browser can do for a panel: names for screen readers, focus, scrolling over a
// canvas, and noticing that Python has gone silent. The games work without it, only less well.

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const DRAG_INTERVAL_MS = 30;
const ASK_AFTER_MS = 600;
const SILENT_AFTER_MS = 4000;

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
  for (const fold of root.querySelectorAll(".gc-fold")) {
    setAttribute(fold, "aria-expanded", String(fold.classList.contains("gc-open")));
  }
  for (const canvas of root.querySelectorAll(".gc-board canvas")) {
    canvas.removeAttribute("tabindex"); // A focused ipycanvas swallows Tab.
    setAttribute(canvas, "role", "img");
    const words = canvas.parentElement.querySelector(".gc-words");
    if (words) setAttribute(canvas, "aria-label", words.textContent.trim());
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

// ipycanvas cancels every wheel turn and touch, and reports every mouse move. Let it hear only
// clicks, and drags that begin on what can be dragged; a tap then arrives as a click.
function filterCanvasInput(root, listen) {
  let dragging = false;
  let lastMove = 0;
  let lateMove = 0;
  let held = null;
  const grabs = (canvas, { clientX, clientY }) => {
    const handle = canvas.parentElement.querySelector("[data-handle]");
    if (!handle) return false;
    const [x, y, radius] = handle.dataset.handle.split(" ").map(Number);
    const { left, top, width } = canvas.getBoundingClientRect();
    return Math.hypot((clientX - left) / width - x, (clientY - top) / width - y) <= radius;
  };
  const move = (event) => {
    if (!dragging) return false;
    clearTimeout(lateMove);
    if (event.isTrusted && event.timeStamp - lastMove < DRAG_INTERVAL_MS) {
      const { target, type } = event;
      const again = new event.constructor(type, {
        clientX: event.clientX,
        clientY: event.clientY,
        touches: event.touches && [...event.touches],
      });
      held = () => target.dispatchEvent(again);
      lateMove = setTimeout(held, DRAG_INTERVAL_MS);
      if (event.cancelable) event.preventDefault();
      return false;
    }
    held = null;
    lastMove = event.timeStamp;
    return true;
  };
  const end = () => {
    held?.(); // The end of a touch has no coordinates, so its last move must get through.
    const wasDragging = dragging;
    dragging = false;
    return wasDragging;
  };
  const filters = {
    wheel: () => false,
    mousedown: (event) => {
      dragging = event.button === 0 && grabs(event.target, event);
      if (dragging) event.preventDefault(); // No text selection, no dragging of the cell.
      return dragging || (event.button === 0 && event.detail < 2); // A double click is one move.
    },
    touchstart: (event) => (dragging = grabs(event.target, event.touches[0])),
    mousemove: move,
    touchmove: move,
    mouseup: end,
    mouseout: end,
    touchend: end,
    touchcancel: end,
  };
  for (const [type, passes] of Object.entries(filters)) {
    const filter = (event) => {
      const ours = event.target.matches(".gc-board canvas") && event.target.closest(".gc-root");
      if (ours === root && !passes(event)) event.stopPropagation();
    };
    listen(root, type, filter, { passive: type === "wheel" });
  }
}

function filterButtonInput(root, listen) {
  listen(root, "click", (event) => {
    if (event.detail > 1 && event.target.closest(".gc-move")) event.stopPropagation();
  });
  listen(root, "keydown", ({ key, target }) => {
    if (key !== "Enter" || !target.matches("input") || target.closest(".gc-root") !== root) return;
    target.closest(".gc-row")?.querySelector(".gc-submit")?.click();
  });
}

function watchForSilence(root, listen, model) {
  let asking = 0;
  let waiting = 0;
  const ask = (waking) => {
    try {
      model.send({ waking, calm: matchMedia("(prefers-reduced-motion: reduce)").matches });
    } catch {
      // A dead kernel refuses the message; the silence that follows says so.
    }
  };
  const check = () => {
    clearTimeout(asking);
    asking = setTimeout(() => {
      waiting ||= setTimeout(() => root.classList.add("gc-is-silent"), SILENT_AFTER_MS);
      ask(false);
    }, ASK_AFTER_MS);
  };
  let lastAnswer;
  const hear = () => {
    const answer = root.querySelector(":scope > .gc-answer span")?.dataset.answer;
    if (answer === lastAnswer) return;
    lastAnswer = answer;
    clearTimeout(waiting);
    waiting = 0;
    if (!root.classList.contains("gc-is-silent")) return;
    root.classList.remove("gc-is-silent");
    ask(true);
  };
  listen(root, "pointerdown", check);
  listen(root, "keydown", check);
  ask(true);
  return hear;
}

// Run All Cells jumps to the notebook's closing words. Bring the pupil back to its first panel.
function returnFromRunAll(root) {
  const notebook = root.closest(".jp-Notebook");
  const last = [...(notebook?.querySelectorAll(".jp-Cell") ?? [])].at(-1);
  if (!last?.matches(".jp-MarkdownCell.jp-mod-active")) return;
  if (notebook.querySelector(".jp-CodeCell").contains(root) && !root.parentElement.closest(".gc-root")) {
    root.scrollIntoView();
  }
}

function attach(root, model, signal) {
  const listen = (target, type, handler, options) =>
    target.addEventListener(type, handler, { capture: true, signal, ...options });
  root.tabIndex = -1;
  root.setAttribute("data-lm-suppress-shortcuts", "true"); // Or "x" would cut the cell.
  const keepFocus = focusKeeper(root, listen);
  filterCanvasInput(root, listen);
  filterButtonInput(root, listen);
  const hearPython = watchForSilence(root, listen, model);

  let frame = 0;
  const tidy = () => {
    frame = 0;
    label(root);
    keepFocus();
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
  returnFromRunAll(root);
  root.setAttribute("data-ready", "");
}

// After a reload JupyterLab looks for a widget's model for two seconds. On a slow device the model
// can arrive during its last pause, and it gives up for good. Have it show that output again.
function mendLostOutput(model) {
  const lost = [...document.querySelectorAll(".jp-OutputArea-output.jupyter-widgets")].some(
    (output) => !output.childElementCount && output.textContent.includes("model not found"),
  );
  for (const { outputs } of (lost && model.widget_manager.context?.model.cells) || []) {
    for (let at = 0; at < (outputs?.length ?? 0); at++) {
      const output = outputs.get(at).toJSON();
      if (output.data?.[WIDGET_VIEW]?.model_id !== model.get("panel_id")) continue;
      outputs.fromJSON(outputs.toJSON());
      return true;
    }
  }
  return false;
}

// Each panel's bridge loads a copy of this module.
let rendered = false;

export default {
  initialize({ model }) {
    const look = (tries) => {
      if (tries && !rendered && !mendLostOutput(model)) setTimeout(look, 500, tries - 1);
    };
    look(60);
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
