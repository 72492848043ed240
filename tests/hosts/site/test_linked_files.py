"""Where the files go that a teacher's pages link to."""

import json
import re

import pytest

from gamecore import GameError
from gamecore.hosts.site import build


def test_only_her_small_pictures_are_fetched_for_offline_use(tmp_path):
    files = {"a.png": b"1", "photo.jpeg": bytes(build.LARGE_PICTURE + 1), "sheet.pdf": b"2"}
    build._finish(tmp_path, "1", build._add_linked_files(tmp_path, files))
    listed = re.search("const FILES = (.*);", (tmp_path / "offline.js").read_text())
    assert list(json.loads(listed[1])) == ["a.png"]
    assert {name: (tmp_path / name).read_bytes() for name in files} == files


@pytest.mark.parametrize("name", ["index.html", "offline.js", build.RECORD])
def test_a_file_of_hers_with_the_name_of_one_of_ours_is_refused(tmp_path, name):
    (tmp_path / "index.html").write_text("ours")
    with pytest.raises(GameError, match=f"has a {name} of its own"):
        build._add_linked_files(tmp_path, {name: b"hers"})
    assert (tmp_path / "index.html").read_text() == "ours"
