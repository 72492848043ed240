// Insides of JupyterLab: a table's way home, and the button that copies its link.

const HOME = 'a[href*="start_here"]';
const LOOK_FOR_HOME_MS = 300;

// Each host turns a notebook's links into its own kind, so the table borrows its page's link.
function findHome(root, listen, signal) {
  const pagesOwn = () =>
    [...(root.closest(".jp-Notebook") ?? document).querySelectorAll(HOME)].find((link) => !link.closest(".gc-root"));
  listen(root, "click", (event) => {
    if (!event.target.closest(".gc-home a") || !pagesOwn()) return;
    event.preventDefault();
    pagesOwn().click();
  });
  // JupyterLab may draw the cell with that link long after the table, and a table is drawn anew
  // when it has asked who is there.
  const look = () => {
    const link = root.querySelector(":scope > .gc-home a:not([href])");
    if (link && pagesOwn()) link.href = pagesOwn().href;
    if (!signal.aborted) setTimeout(look, LOOK_FOR_HOME_MS);
  };
  if (root.matches(".gc-table")) look();
}

// A class reaches the app over plain HTTP, where a page has no navigator.clipboard.
function copyLinks(root, listen) {
  listen(root, "click", ({ target }) => {
    if (!target.matches(".gc-copy")) return;
    getSelection().selectAllChildren(target.parentElement.previousElementSibling);
    const { copied, refused } = target.dataset;
    target.nextElementSibling.textContent = document.execCommand("copy") ? copied : refused;
  });
}
