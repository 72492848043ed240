import re
from pathlib import Path

from gamecore.classroom import read_pool, read_record

DOCS = Path(__file__).parents[2] / "docs"


def test_the_example_files_open():
    page = (DOCS / "development/formats.md").read_text(encoding="utf-8")
    examples = dict(re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL))
    assert read_pool(examples["csv"].encode()).tries == 20
    assert read_record(examples["text"].encode()).as_text() == examples["text"]
