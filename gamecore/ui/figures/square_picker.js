// Tells Python which square of the board map beside this widget was clicked or tapped.

export default {
  render({ model, el }) {
    const life = new AbortController();
    el.style.display = "none";
    const report = ({ target }) => {
      const square = target.dataset?.square;
      if (square && target.closest(".gc-picker")?.contains(el)) model.send({ square });
    };
    document.addEventListener("click", report, { capture: true, signal: life.signal });
    return () => life.abort();
  },
};
