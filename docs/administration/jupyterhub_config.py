"""JupyterHub for a school. docs/administration/jupyterhub.md says how to install and start it."""

import shutil
import subprocess
import sys
from pathlib import Path

from gamecore.cli.serving import SHIPPED, jupyter_environment

c = get_config()  # noqa: F821

# This computer only. Tablets come in through the school's HTTPS proxy.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"

# Pupils sign in with their accounts on this computer, and each works under their own.
c.PAMAuthenticator.allowed_groups = {"pupils"}

# Pupils' copies come from this one, which has no keys. The originals are closed to them.
# To hand out a teacher's edits, put a copy of her working folder in place of SHIPPED below.
notebooks, course = SHIPPED, Path(sys.prefix, "course")
copy = [sys.executable, "-m", "gamecore", "copy", "--pupils", course, "--notebooks", notebooks]
shutil.rmtree(course, ignore_errors=True)
subprocess.run(copy, check=True, umask=0o022)
SHIPPED.chmod(0o700)

# Each start brings the pupil's own copy up to date, and keeps their edits.
# Some systems let every account read a home folder, and with it a pupil's answers.
start = 'chmod 700 "$HOME" && gamecore copy --pupils; exec jupyterhub-singleuser "$@"'
c.Spawner.cmd = ["sh", "-c", start, "sh"]
c.Spawner.environment = jupyter_environment() | {"GAMECORE_NOTEBOOKS": str(course)}
c.Spawner.notebook_dir = "~/gamecore-notebooks"
c.Spawner.default_url = "/lab/tree/start_here.ipynb"
c.Spawner.http_timeout = 180  # A whole class signs in at once.

# Stop a pupil's server after an idle hour. Their files stay.
c.JupyterHub.services = [
    {
        "name": "culler",
        "command": [sys.executable, "-m", "jupyterhub_idle_culler", "--timeout=3600"],
    }
]
c.JupyterHub.load_roles = [
    {
        "name": "culler",
        "services": ["culler"],
        "scopes": ["list:users", "read:users:activity", "read:servers", "delete:servers"],
    }
]
