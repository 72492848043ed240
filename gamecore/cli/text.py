"""What the command says."""

ABOUT = "Copy the notebooks to a working folder, and open the start page in JupyterLab."
OTHER_COMMANDS = """other commands (each has its own --help):
  gamecore app   show the same pages with the code hidden
  gamecore copy  only copy the notebooks

A file that you have changed is never overwritten."""
ABOUT_APP = "Show the notebooks as web pages with the code hidden, for pupils or a projector."
ABOUT_COPY = "Copy the notebooks to a folder. A file that you have changed is never overwritten."
HELP_FOLDER = "where the notebooks are kept (default: {folder} in your home folder)"
HELP_PUPILS = "leave out the teacher's pages and answer keys, now and in later runs"
HELP_TEACHER = "serve the teacher's pages and answer keys too"
HELP_NO_BROWSER = "only print the address"
HELP_PORT = "the port to listen on (default: the first free one from {port})"
HELP_IP = (
    "listen on this address of this computer, so that tablets can join "
    "(default: this computer only)"
)

COPIED = "The notebooks are in {folder} ({added} new, {refreshed} updated)."
KEPT = "Kept your {name}, which differs from the current one. Rename it to get that one too."
RUNNING = "\nOpen this address in a browser:\n\n    {address}\n\nPress Ctrl+C here to stop."
FOR_TABLETS = "On another device, open {address} and type the class code {token}"
KEYS_ON_NETWORK = "Everyone who has that code can read the answer keys."
GUIDE_LINK = "**[The teacher’s guide and answer keys]({page})**"
LITTLE_ROOM = (
    "This computer allows so few open files that only {pages} pages can be open at once. "
    "To have more, raise the limit that “ulimit -Hn” shows."
)
NO_ROOM = "A page was refused: {pages} are open, which is the most for this computer."
PAGE_FAILED = "{page} did not open as it should:"
GETTING_READY = "Getting ready…"
WAITING = "Your class is starting. You are number {place} in the queue."
PAGE_DID_NOT_OPEN = "This page did not open. Reload it, and tell your teacher if it happens again."
CELL_FAILED = "> **This page has a mistake, and stops early.** Your teacher's computer names it."
TAKEN_FOR_PUPILS = (
    "This folder came without the teacher's pages, so it is kept as one for pupils. "
    "To get the answer keys, name a new folder."
)
ERROR = "gamecore: {error}"

NO_NOTEBOOKS = "This installation has no notebooks in {folder}. Install gamecore again."
NOT_A_FOLDER = "{folder} is a file. Name a folder, new or old."
CANNOT_WRITE = "Cannot copy the notebooks to {folder}: {reason}. Name another folder."
INSIDE_ORIGINALS = "{folder} is among the original notebooks. Name a folder outside them."
HOLDS_KEYS = "{folder} already holds the teacher's pages. Name a new folder for the pupils."
HAS_NO_KEYS = "{folder} was made for pupils and has no teacher's pages. Name another folder."
BAD_RECORD = (
    "{record} is damaged, or was written by a newer gamecore. "
    "Delete that one file or name another folder."
)
BAD_PORT = "a port is a whole number from 1 to 65535, not {given}"
BAD_IP = "give an address such as 192.168.1.20, not {given}"
PORT_BUSY = "Port {port} is in use. Stop what uses it, or leave out --port to get a free one."
NO_FREE_PORT = "Ports {first} to {last} are all in use. Choose another with --port."
CANNOT_LISTEN = "Cannot listen on {ip}, port {port}: {reason}. Choose another address or port."
COMMAND_FIRST = "write “gamecore {command}” first and the options after it"
