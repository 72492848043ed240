// node compile.mjs PYODIDE FOLDER HOME: puts a .pyc in place of each .py in the folder.
// HOME is where the folder will be in the browser.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideFolder, folder, home] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")));
// Without columns for tracebacks, the bytecode is much smaller.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/folder", folder);
pyodide.globals.set("home", home);
pyodide.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

# Pupils ask these for help in the lab. The others lose their docstrings, and a third of their size.
READ = "gamecore ipywidgets collections decimal fractions functools random statistics string".split()

for source in list(Path("/folder").rglob("*.py")):
    name = source.relative_to("/folder")
    level = 0 if name.parts[0].removesuffix(".py") in READ else 2
    compile(source, f"{source}c", f"{home}/{name}", True, level, PycInvalidationMode.UNCHECKED_HASH)
    source.unlink()
`);
