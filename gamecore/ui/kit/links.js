// Insides of JupyterLab: a table's way home, and the button that copies its link.

const HOME = 'a[href*="start_here"]';

// Each host turns a notebook's links into its own kind, so the table borrows its page's link.
function homeFinder(root, listen) {
  const pagesOwn = () =>
    [...(root.closest(".jp-Notebook") ?? document).querySelectorAll(HOME)].find((link) => !link.closest(".gc-root"));
  listen(root, "click", (event) => {
    if (!event.target.closest(".gc-home a") || !pagesOwn()) return;
    event.preventDefault();
    pagesOwn().click();
  });
  return () => {
    const link = root.querySelector(":scope > .gc-home a:not([href])");
    if (link && pagesOwn()) link.href = pagesOwn().href;
  };
}

// A class reaches the app over plain HTTP, where a page has no navigator.clipboard.
function copyLinks(root, listen) {
  listen(root, "click", ({ target }) => {
    if (!target.matches(".gc-copy")) return;
    getSelection().selectAllChildren(target.closest(".gc-sharing").querySelector("a"));
    const { copied, refused } = target.dataset;
    target.nextElementSibling.textContent = document.execCommand("copy") ? copied : refused;
  });
}
