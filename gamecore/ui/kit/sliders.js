// Insides of ipywidgets: sliders on a touch screen.
// ipywidgets' slider takes any touch for a move, also one that sets out to scroll the page. So it
// hears no touch. A tap reaches it as the browser's own click, and we pass on a sideways drag.

const SIDEWAYS_PX = 8;

function handleSliderTouches(root, listen) {
  let finger = null;
  const asMouse = (type, { clientX, clientY }) =>
    finger.handle.dispatchEvent(new MouseEvent(type, { clientX, clientY, buttons: 1, bubbles: true }));
  const whileTouching = (act) => (event) => {
    const point = [...event.changedTouches].find(({ identifier }) => identifier === finger?.identifier);
    if (point) act(point, event);
  };
  const lift = whileTouching((point) => {
    if (finger.dragging) asMouse("mouseup", point);
    finger = null;
  });
  const press = (event) => {
    const handle = event.target.closest(".noUi-target")?.querySelector(".noUi-handle");
    if (!handle) return;
    event.stopPropagation();
    if (finger?.dragging) return;
    const [{ identifier, clientX, clientY }] = event.changedTouches;
    const { left, width } = handle.getBoundingClientRect();
    // From the track, the handle comes to the finger.
    const grip = { clientX: handle.contains(event.target) ? clientX : left + width / 2, clientY };
    finger = { identifier, clientX, clientY, handle, grip };
  };
  const move = whileTouching((point, event) => {
    if (!finger.dragging) {
      const [across, down] = ["clientX", "clientY"].map((way) => Math.abs(point[way] - finger[way]));
      if (Math.max(across, down) < SIDEWAYS_PX) return;
      if (down >= across) return void (finger = null);
      finger.dragging = true;
      asMouse("mousedown", finger.grip);
    }
    if (event.cancelable) event.preventDefault();
    asMouse("mousemove", point);
  });
  listen(root, "touchstart", press, { passive: true });
  listen(root, "touchmove", move, { passive: false });
  listen(root, "touchend", lift);
  listen(root, "touchcancel", lift);
}
