// Tells Python which part of the picture beside this widget was tapped, or pressed by keyboard.

export default {
  render({ model, el }) {
    const life = new AbortController();
    const around = () => el.closest(".widget-box");
    // The picture is drawn anew after each tap, and that drops the focus.
    let focused = null;
    const redraws = new MutationObserver(() => {
      around()?.querySelector(`[data-tap="${focused}"]`)?.focus({ preventScroll: true });
      redraws.disconnect();
    });
    const report = (event) => {
      const part = event.target.closest?.("[data-tap]");
      if (!part || !around()?.contains(part)) return;
      if (event.type === "keydown") {
        if (![" ", "Enter"].includes(event.key)) return;
        event.preventDefault();
        focused = part.dataset.tap;
        redraws.observe(around(), { subtree: true, childList: true });
      }
      model.send({ tap: part.dataset.tap });
    };
    el.style.display = "none";
    for (const type of ["click", "keydown"]) document.addEventListener(type, report, { capture: true, signal: life.signal });
    return () => life.abort();
  },
};
