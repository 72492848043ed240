import shutil
import subprocess
import sys
from pathlib import Path

import chardet

from gamecore.classroom.files.decoding import decoded
from gamecore.hosts.site.chardet_models import fewer_models

TEXTS = ["Augenzahl;Häufigkeit\n1;9", "Name;Abstand\nZoë;20", "Name;Würfe\nMüller;3", "René,1"]
FILES = [text.encode(each) for text in TEXTS for each in ("cp1252", "mac_roman", "utf-8", "utf-16")]


def test_with_fewer_models_chardet_reads_as_it_does_with_all(tmp_path):
    whole = Path(chardet.__file__).parent
    shutil.copytree(whole, tmp_path / "chardet")
    files = fewer_models((whole / "models/models.bin").read_bytes())
    assert sum(map(len, files.values())) < 100_000
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    program = (
        f"import sys; sys.path.insert(0, {str(tmp_path)!r}); import chardet\n"
        "from gamecore.classroom.files.decoding import decoded\n"
        f"assert chardet.__file__.startswith(sys.path[0]); print(ascii([*map(decoded, {FILES})]))"
    )
    said = subprocess.check_output([sys.executable, "-W", "error", "-c", program], text=True)
    assert said.strip() == ascii([*map(decoded, FILES)])
