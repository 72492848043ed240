// Insides of ipycanvas: the browser's half of canvas.py.
// notebook_cell.py joins this file and bridge.js into one module.

const DRAG_INTERVAL_MS = 100;
const MOST_MOVES_UNDER_WAY = 2;
const STROKE_STEP_PX = 12;
const FLING_MS = 150;
const FLING_PX = 14;
const CANVAS = ".gc-board canvas";

const factsOf = (canvas) => canvas.parentElement.querySelector("[data-model]")?.dataset ?? {};

// Tell Python which frames have arrived. It skips frames while too many are under way.
// A frame also brings the sounds that go with it.
function frameConfirmer(root, widgets, signal, play) {
  const known = new Set();
  const confirmFor = ({ attributes: { _canvas_manager: manager } }) => {
    const confirm = ({ frame, sounds = [] }) => {
      if (frame) manager.send({ frame });
      for (const sound of sounds) play(...sound);
    };
    manager.on("msg:custom", confirm);
    signal.addEventListener("abort", () => manager.off("msg:custom", confirm));
  };
  return () => {
    for (const canvas of root.querySelectorAll(CANVAS)) {
      const { model } = factsOf(canvas);
      if (!model || known.has(model) || canvas.closest(".gc-root") !== root) continue;
      known.add(model);
      widgets.get_model(model).then(confirmFor);
    }
  };
}

// A point of the screen, in the canvas's own pixels.
function spotOn(canvas, { clientX, clientY }) {
  const { left, top, width } = canvas.getBoundingClientRect();
  const zoom = canvas.width / width;
  return { x: (clientX - left) * zoom, y: (clientY - top) * zoom };
}

function grabs(canvas, point) {
  const [x, y, radius] = (factsOf(canvas).handle ?? "").split(" ").map((n) => n * canvas.width);
  const spot = spotOn(canvas, point);
  return Math.hypot(spot.x - x, spot.y - y) <= radius;
}

// Sends a drag's latest position whenever Python has caught up, and forgets those in between.
function dragPacer(send) {
  let latest = null;
  let underWay = 0;
  let resting = false;
  const flush = () => {
    if (!latest || resting || underWay >= MOST_MOVES_UNDER_WAY) return;
    const status = ({ content }) => {
      if (content.execution_state !== "idle") return;
      underWay--;
      flush();
    };
    send(latest, { iopub: { status } });
    latest = null;
    underWay++;
    resting = true;
    setTimeout(() => {
      resting = false;
      flush();
    }, DRAG_INTERVAL_MS);
  };
  return (point) => {
    latest = point;
    flush();
  };
}

// A painter needs the whole stroke, and not only its latest point.
function strokeTracer(send, last) {
  return (point) => {
    if (point && gap(point, last) >= STROKE_STEP_PX) send((last = point));
  };
}

// ipycanvas cancels every wheel turn and touch, reports every mouse move, and mixes up fingers.
// So it hears nothing, and we report presses, and drags that begin on what can be dragged.
function handleCanvasInput(root, listen, widgets, isEcho) {
  const tell = (canvas, event, point, callbacks) => {
    const message = { event, ...spotOn(canvas, point), flung: point.flung };
    widgets.get_model(factsOf(canvas).model).then((model) => model.send(message, callbacks));
  };
  let drag = null;
  const noted = ({ timeStamp }, { clientX, clientY }) => ({ timeStamp, clientX, clientY });
  const begin = (event, point) => {
    const canvas = event.target;
    const send = (to, callbacks) => tell(canvas, "mouse_move", to, callbacks);
    const moveTo = canvas.closest(".gc-painter") ? strokeTracer(send, point) : dragPacer(send);
    drag?.moveTo(null);
    drag = { canvas, finger: point.identifier, moveTo, trail: [noted(event, point)] };
    tell(canvas, "mouse_down", point);
  };
  // Only the finger that began a drag goes on with it. A mouse has no identifier.
  const whileDragging = (act) => (event, points) => {
    const point = drag && points.find(({ identifier }) => identifier === drag.finger);
    if (!point) return;
    if (event.cancelable) event.preventDefault();
    drag.trail.push(noted(event, point));
    act(drag.canvas, drag.trail.at(-1));
  };
  const move = whileDragging((_, point) => drag.moveTo(point));
  const endWith = (name) =>
    whileDragging((canvas, point) => {
      const earlier = drag.trail.findLast(({ timeStamp }) => point.timeStamp - timeStamp >= FLING_MS) ?? drag.trail[0];
      drag.moveTo(null);
      drag = null;
      tell(canvas, name, { ...point, flung: gap(earlier, point) >= FLING_PX });
    });
  // A touch anywhere else scrolls the page, or comes back as "mousedown" if it was a tap.
  // One on a page that still glides only stops it. That is left so: stopping the page is no move.
  const grab = (event, points) => {
    const point = points.find((point) => grabs(event.target, point));
    if (!point) return false;
    if (event.cancelable) event.preventDefault(); // No scrolling, and no dragging of the cell.
    begin(event, point);
    return true;
  };
  const handlers = {
    wheel: () => {},
    mousedown: (event, points) => {
      if (event.button !== 0 || grab(event, points) || isEcho(event)) return;
      tell(event.target, "mouse_down", event);
    },
    touchstart: grab,
    mousemove: () => {},
    touchmove: move,
    mouseup: () => {},
    touchend: endWith("mouse_up"),
    mouseout: () => {},
    touchcancel: endWith("mouse_out"),
  };
  for (const [type, handle] of Object.entries(handlers)) {
    const hear = (event) => {
      if (!event.target.matches(CANVAS) || event.target.closest(".gc-root") !== root) return;
      event.stopPropagation();
      handle(event, [...(event.changedTouches ?? [event])]);
    };
    listen(root, type, hear, { passive: type === "wheel" });
  }
  // A mouse may pull back beyond the picture's edge, as a finger may.
  listen(window, "mousemove", (event) => (event.buttons ? move : endWith("mouse_out"))(event, [event]));
  listen(window, "mouseup", (event) => event.button || endWith("mouse_up")(event, [event]));
  return () => drag !== null;
}
