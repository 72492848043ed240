// JupyterLite's kernel, with Python started at once and not only when JupyterLite has loaded.
import "__KERNEL__";
import { startForPage } from "__PYTHON__";

startForPage();
