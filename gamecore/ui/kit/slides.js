// A lesson on the projector: a presenter's clicker turns its slides, and each is made to fit.

const SMALLEST_FIT = 0.65;

function slideFitter(root, listen) {
  listen(document, "keydown", (event) => {
    const button = { PageDown: ".gc-next", PageUp: ".gc-back" }[event.key];
    if (!button || !root.matches(".gc-presenting") || !root.offsetWidth) return;
    event.preventDefault();
    root.querySelector(button).click();
  });
  let [shown, fit] = ["", 1];
  // On the page and not on the panel, whose own changes call this again.
  const setFit = (to) => document.documentElement.style.setProperty("--gc-fit", (fit = to));
  return () => {
    const slide = root.matches(".gc-presenting") && root.querySelector(".gc-slide");
    if (!slide) return;
    // A slide's own words are a new element each time.
    const words = slide.querySelector(".widget-htmlmath");
    if (shown !== words) {
      shown = words;
      setFit(1);
      root.scrollTo(0, 0);
    }
    // A game scales itself, and its options may lie below.
    while (fit > SMALLEST_FIT && !slide.querySelector(".gc-table") && root.scrollHeight > root.clientHeight) setFit(fit - 0.05);
  };
}
